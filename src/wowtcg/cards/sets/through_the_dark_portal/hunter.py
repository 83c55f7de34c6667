"""Through the Dark Portal: Hunter cards."""

from wowtcg.powers import (
    ATTACKING,
    CANT_ATTACK,
    CHARACTER,
    HUNTER,
    OPPOSING,
    TRAP,
    ability,
    remove_from_combat,
    this_turn,
)

CARDS = [
    ability(
        "Frost Trap",
        "TDP-33",
        cost=4,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=[remove_from_combat(CHARACTER & ATTACKING), this_turn(CHARACTER & OPPOSING, CANT_ATTACK)],
    ),
]

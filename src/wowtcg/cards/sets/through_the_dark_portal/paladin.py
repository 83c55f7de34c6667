"""Through the Dark Portal: Paladin cards."""

from wowtcg.powers import (
    CHARACTER,
    HOST,
    PALADIN,
    PLAYER,
    THIS,
    UNTARGETABLE,
    YOURS,
    ability,
    attach,
    destroy,
    end_of_turn,
    has,
    target,
    when,
)

CARDS = [
    ability(
        "Blessing of Freedom",
        "TDP-55",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(CHARACTER & YOURS)),
        ongoing=[has(HOST, UNTARGETABLE), when(end_of_turn(PLAYER), destroy(THIS))],
    ),
]

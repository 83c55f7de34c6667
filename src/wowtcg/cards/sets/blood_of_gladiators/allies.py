"""Blood of Gladiators: allies of no one faction."""

from wowtcg.powers import HUNTER, MELEE, STEALTH, WARLOCK, ally

CARDS = [
    ally(
        "Phase Hound",
        "BOG-87",
        cost=4,
        atk=5,
        health=5,
        deals=MELEE,
        classes=HUNTER | WARLOCK,
        tags=("Demon", "Pet (1)", "Beast"),
        powers=[STEALTH],
    ),
]

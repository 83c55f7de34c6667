"""Servants of the Betrayer: Warlock cards."""

from wowtcg.powers import ALLY, FIRE, WARLOCK, ally, also_tagged, anywhere, has

CARDS = [
    ally(
        "Apocanon",
        "SOB-107",
        cost=3,
        atk=4,
        health=4,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Abyssal", "Demon", "Pet (1)", "Traitor"),
        requires=("Traitor",),
        powers=[has(anywhere(ALLY), also_tagged("Demon"))],
    ),
]

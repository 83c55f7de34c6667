"""Servants of the Betrayer: Warrior cards."""

from wowtcg.powers import ALLY, UNDAMAGED, WARRIOR, ability, destroy, target

CARDS = [
    ability(
        "Sudden Death",
        "SOB-123",
        cost=2,
        instant=True,
        classes=WARRIOR,
        tags=("Traitor",),
        requires=("Traitor",),
        effect=destroy(target(ALLY & UNDAMAGED)),
    ),
]

"""Heroes of Azeroth: Mage cards."""

from wowtcg.powers import ALLY, CHARACTER, FIRE, MAGE, OPPOSING, YOURS, ability, deal, has, pays_to_attack, target

CARDS = [
    ability(
        "Fire Blast",
        "HOA-52",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(2, FIRE, target(CHARACTER)),
    ),
    ability(
        "Winter's Grasp",
        "HOA-60",
        cost=3,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[has(ALLY & OPPOSING, pays_to_attack(1, CHARACTER & YOURS))],
    ),
]

"""Arena Grand Melee."""

from wowtcg.powers import HUNTER, MELEE, PALADIN, PREPARATION, WARRIOR, ally, armor, weapon

CARDS = [
    ally(
        "Shredder",
        "AGM-4",
        cost=3,
        atk=2,
        health=4,
        deals=MELEE,
        classes=HUNTER,
        tags=("Ravager", "Pet (1)", "Arena"),
        powers=[PREPARATION],
    ),
    weapon(
        "Brutal Gladiator's Greatsword",
        "AGM-6",
        cost=5,
        atk=5,
        strike_cost=3,
        deals=MELEE,
        classes=PALADIN,
        tags=("Two-Handed", "Melee (1)", "Sword", "Arena"),
        powers=[PREPARATION],
    ),
    armor(
        "Guardian's Plate Bracers",
        "AGM-11",
        cost=3,
        defense=3,
        classes=WARRIOR,
        tags=("Wrist (1)", "Plate", "Arena"),
        powers=[PREPARATION],
    ),
]

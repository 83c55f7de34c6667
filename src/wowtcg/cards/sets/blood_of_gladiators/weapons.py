"""Blood of Gladiators: weapons."""

from wowtcg.powers import MELEE, PALADIN, SHAMAN, WARRIOR, weapon

CARDS = [
    weapon(
        "Gorehowl",
        "BOG-178",
        cost=10,
        atk=15,
        strike_cost=0,
        deals=MELEE,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Axe"),
    ),
]

"""Black Temple Raid."""

from wowtcg.powers import MELEE, PROTECTOR, ally

CARDS = [
    ally(
        "Bonechewer Shield Disciple",
        "BTR-32",
        cost=4,
        atk=2,
        health=6,
        deals=MELEE,
        tags=("Fel Orc", "Warrior", "Traitor"),
        requires=("Traitor",),
        powers=[PROTECTOR],
    ),
]

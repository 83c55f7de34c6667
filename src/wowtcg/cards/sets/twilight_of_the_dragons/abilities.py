"""Twilight of the Dragons: abilities."""

from wowtcg.cards.sets.worldbreaker.common import ABILITY_ALLY_OR_EQUIPMENT
from wowtcg.powers import *

declare_tags("Falstad", "High Thane", "Moira", "Muradin")

CARDS = [
    ability(
        "Frozen Frenzy",
        "TOD-102",
        cost=6,
        classes=DEATH_KNIGHT | SHAMAN,
        talents=("Frost", "Enhancement"),
        effect=this_turn(ALLY & YOURS, assault(6)),
    ),
    ability(
        "Council of Three Hammers",
        "TOD-103",
        cost=9,
        faction=ALLIANCE,
        effect=[
            create(
                token(
                    "Dwarf", "Warrior", "Muradin (1)", name="Muradin Bronzebeard", atk=5, health=5, powers=[PROTECTOR]
                )
            ),
            create(
                token(
                    "Dwarf",
                    "Priest",
                    "Moira (1)",
                    name="Moira Thaurissan",
                    atk=5,
                    health=5,
                    deals=HOLY,
                    powers=[mend(5)],
                )
            ),
            create(
                token(
                    "Dwarf",
                    "High Thane",
                    "Falstad (1)",
                    name="Falstad Wildhammer",
                    atk=5,
                    health=5,
                    deals=NATURE,
                    powers=[FEROCITY],
                )
            ),
        ],
    ),
    ability(
        "Fool's Gold",
        "TOD-104",
        cost=3,
        ongoing=[
            when(end_of_turn(), by(OPPONENT, draw(1))),
            power(
                destroy(choose(ABILITY_ALLY_OR_EQUIPMENT & YOURS & OTHER)),
                effect=by(target(PLAYER), gain_control(THIS)),
                only=YOUR_TURN,
            ),
        ],
    ),
]

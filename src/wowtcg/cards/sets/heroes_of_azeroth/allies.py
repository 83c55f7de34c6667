"""Heroes of Azeroth: allies of no one faction."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Chromie",
        "HOA-277",
        cost=6,
        atk=2,
        health=4,
        deals=MELEE,
        tags=("Unique", "Dragonkin"),
        powers=[power(ACTIVATE, remove_from_game(THIS), effect=extra_turn())],
    ),
    ally(
        "Saltwater Snapjaw",
        "HOA-279",
        cost=3,
        atk=2,
        health=3,
        deals=MELEE,
        tags=("Turtle",),
        powers=[power(3, effect=this_turn(THIS, prevent()))],
    ),
    ally(
        "Thunderhead Hippogryph",
        "HOA-280",
        cost=4,
        atk=3,
        health=3,
        deals=MELEE,
        tags=("Hippogryph",),
        powers=[
            has(THIS, ELUSIVE, while_=is_(YOUR_HERO, of_faction(ALLIANCE))),
            has(THIS, FEROCITY, while_=is_(YOUR_HERO, of_faction(HORDE))),
        ],
    ),
]

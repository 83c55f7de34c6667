"""Wrathgate Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Belt of the Black Eagle",
        "CRWG-1",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Waist (1)", "Mail"),
        powers=[
            power(
                1,
                ACTIVATE,
                turn_face_down(choose(RESOURCE & YOURS)),
                effect=[look_at(top(2)), to_hand(choose(among(REVEALED))), to_graveyard(THE_REST)],
            )
        ],
    ),
    armor(
        "Deathchill Cloak",
        "CRWG-2",
        cost=3,
        defense=1,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Back (1)", "Cloth"),
        powers=[
            when(
                provided(prevents_damage(), is_(ITS_SOURCE, ALLY & ATTACKING)),
                lasting(ITS_SOURCE, CANT_READY, as_long_as=remains(THIS, YOURS)),
            )
        ],
    ),
    item(
        "Magnificent Flying Carpet",
        "CRWG-3",
        cost=2,
        tags=("Mount (1)",),
        requires=("Tailoring",),
        powers=[has(YOU, KEEPS_LOCATIONS), when(places(QUEST | LOCATION), may(ready(LOCATION & YOURS)))],
    ),
]

"""War of the Elements: locations."""

from wowtcg.cards.sets.worldbreaker.common import (
    AIR_ELEMENTAL,
    EARTH_ELEMENTAL,
    FIRE_ELEMENTAL,
    WATER_ELEMENTAL,
    elemental_plane,
)
from wowtcg.powers import *

CARDS = [
    location(
        "Abyssal Maw",
        "WOE-217",
        powers=[
            elemental_plane(WATER_ELEMENTAL, FROST),
            when(enters_play(tagged("Water Elemental") & YOURS), may(heal(2, YOUR_HERO))),
        ],
    ),
    location(
        "Deepholm",
        "WOE-218",
        powers=[
            elemental_plane(EARTH_ELEMENTAL, MELEE),
            when(enters_play(tagged("Earth Elemental") & YOURS), this_turn(target(ALLY), assault(1))),
        ],
    ),
    location(
        "Firelands",
        "WOE-219",
        powers=[
            elemental_plane(FIRE_ELEMENTAL, FIRE),
            when(enters_play(tagged("Fire Elemental") & YOURS), remove_from_game(top(2, of=target(PLAYER)))),
        ],
    ),
    location(
        "Skywall",
        "WOE-220",
        powers=[
            elemental_plane(AIR_ELEMENTAL, NATURE),
            when(enters_play(tagged("Air Elemental") & YOURS), may(exhaust(target(ALLY)))),
        ],
    ),
]

"""Worldbreaker: locations."""

from wowtcg.cards.sets.worldbreaker.common import assault_this_turn
from wowtcg.powers import *

CARDS = [
    location(
        "Gilneas",
        "WBR-269",
        faction=ALLIANCE,
        powers=[power(4, effect=this_turn(tagged("Worgen") & YOURS, assault(2)))],
    ),
    location(
        "Lost Isles",
        "WBR-270",
        faction=HORDE,
        powers=[
            power(1, ACTIVATE, effect=assault_this_turn(target(tagged("Goblin") & YOURS), count(EQUIPMENT & YOURS)))
        ],
    ),
]

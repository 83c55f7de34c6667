"""War of the Ancients: locations."""

from wowtcg.cards.sets.shared_timewalkers import WOUNDED_HERO
from wowtcg.powers import *

CARDS = [
    location(
        "Zin-Ashari",
        "WOA-240",
        powers=[
            power(
                ACTIVATE,
                effect=deal(1, ARCANE, target(CHARACTER)),
                only=all_of(BASIC, there_is(WOUNDED_HERO & OPPOSING)),
            )
        ],
    ),
]

"""Twilight of the Dragons: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Twilight Citadel",
        "TOD-220",
        powers=[
            power(
                1, ACTIVATE, effect=create(token("Twilight Dragonkin", atk=1, health=1, deals=SHADOW)), only=YOUR_TURN
            )
        ],
    ),
]

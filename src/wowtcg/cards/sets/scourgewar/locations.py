"""Scourgewar: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Legendary Leathers, Dalaran",
        "SW-268",
        powers=[
            power(
                ACTIVATE,
                effect=next_time_this_turn(
                    YOU,
                    pays_less_to_play(
                        per(2, CHARACTER & YOURS & with_trait("Leatherworking")), ARMOR & tagged("Leather", "Mail")
                    ),
                ),
            )
        ],
    ),
    location(
        "Talismanic Textiles, Dalaran",
        "SW-269",
        powers=[
            power(
                ACTIVATE,
                effect=add_counters(
                    "+1 DEF",
                    x_is(count(CHARACTER & YOURS & with_trait("Tailoring"))),
                    target(ARMOR & YOURS & tagged("Cloth")),
                ),
            )
        ],
    ),
    location(
        "Tanks for Everything, Dalaran",
        "SW-270",
        powers=[
            power(
                ACTIVATE,
                effect=ready(
                    target(
                        ARMOR & YOURS & tagged("Plate"),
                        up_to=x_is(count(CHARACTER & YOURS & with_trait("Blacksmithing"))),
                    )
                ),
            )
        ],
    ),
]

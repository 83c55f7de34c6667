"""Servants of the Betrayer: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Papa Hummel's Old-Fashioned Pet Biscuit",
        "SOB-127",
        cost=X,
        effect=[attach(target(ALLY & tagged("Pet") & YOURS)), add_counters("growth", X)],
        ongoing=[has(HOST, stats(per(1, counters("growth")), per(1, counters("growth"))))],
    ),
    ability(
        "Personal Weather Maker",
        "SOB-128",
        cost=3,
        ongoing=[has(YOU, SHOWS_TOP_CARD), has(YOURS & same_type_as(top(1)), CANT_BE_TARGETED_BY_OPPONENTS)],
    ),
]

"""Heroes of Azeroth: abilities of several classes or none."""

from wowtcg.powers import (
    ALLY,
    IN_YOUR_GRAVEYARD,
    IT,
    PLAYER,
    THAT,
    ability,
    by,
    choose,
    destroy,
    end_of_turn,
    health_of,
    may,
    minus,
    put_into_play,
    target,
    when,
)

CARDS = [
    ability(
        "Spirit Healer",
        "HOA-169",
        cost=8,
        ongoing=[
            when(
                end_of_turn(PLAYER),
                by(THAT, may(put_into_play(choose(ALLY & IN_YOUR_GRAVEYARD), damage=minus(health_of(IT), 1)))),
            )
        ],
    ),
    ability("Vanquish", "HOA-171", cost=4, effect=destroy(target(ALLY))),
]

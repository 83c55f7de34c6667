"""Darkmoon Faire."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blastenheimer 5000 Ultra Cannon",
        "DMF-1",
        cost=7,
        ongoing=[
            power(
                3,
                ACTIVATE,
                effect=may(
                    put_into_play(choose(ALLY & IN_YOUR_HAND)),
                    then=next_time(when(start_of_turn(PLAYER), destroy(PUT))),
                ),
            )
        ],
    ),
    ally(
        "Sayge",
        "DMF-2",
        cost=4,
        atk=4,
        health=4,
        deals=MELEE,
        tags=("Gnoll", "Unique", "Fortuneteller"),
        powers=[
            when(
                start_of_turn(),
                remove_from_game(top(1, target(OPPONENT))),
                lasting(YOU, may_play((ABILITY | ALLY | EQUIPMENT) & among(REMOVED))),
            )
        ],
    ),
    ally(
        "Silas Darkmoon",
        "DMF-3",
        cost=6,
        atk=0,
        health=0,
        deals=MELEE,
        tags=("Gnome", "Unique", "Ringleader"),
        powers=[stats(atk_of(ALLY & YOURS & OTHER), health_of(ALLY & YOURS & OTHER))],
    ),
    item(
        "Darkmoon Card: Madness",
        "DMF-4",
        cost=4,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            power(
                2,
                ACTIVATE,
                effect=[
                    remove_from_game(top(1, target(OPPONENT))),
                    if_(
                        is_(REMOVED, ABILITY | ALLY | EQUIPMENT),
                        by(TARGET, destroy(choose(same_type_as(REMOVED) & YOURS))),
                    ),
                ],
                only=YOUR_TURN,
            )
        ],
    ),
    location(
        "The Darkmoon Faire",
        "DMF-5",
        tags=("Faire",),
        powers=[
            power(1, ACTIVATE, discard(1), effect=draw(1)),
            when(
                start_of_turn(),
                win_the_game(),
                if_=all_of(
                    there_is(with_cost(exactly(1)) & YOURS),
                    there_is(with_cost(exactly(2)) & YOURS),
                    there_is(with_cost(exactly(3)) & YOURS),
                    there_is(with_cost(exactly(4)) & YOURS),
                    there_is(with_cost(exactly(5)) & YOURS),
                    there_is(with_cost(exactly(6)) & YOURS),
                    there_is(with_cost(exactly(7)) & YOURS),
                    there_is(with_cost(exactly(8)) & YOURS),
                ),
            ),
        ],
    ),
]

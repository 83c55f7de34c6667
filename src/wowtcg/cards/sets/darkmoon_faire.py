"""Darkmoon Faire."""

from wowtcg.powers import (
    ABILITY,
    ACTIVATE,
    ALLY,
    DRUID,
    EQUIPMENT,
    HUNTER,
    IN_YOUR_HAND,
    MAGE,
    MELEE,
    OPPONENT,
    PALADIN,
    PLAYER,
    PRIEST,
    PUT,
    REMOVED,
    ROGUE,
    SHAMAN,
    TARGET,
    WARLOCK,
    WARRIOR,
    YOU,
    YOUR_TURN,
    YOURS,
    ability,
    all_of,
    ally,
    among,
    by,
    choose,
    destroy,
    discard,
    draw,
    exactly,
    if_,
    is_,
    item,
    lasting,
    location,
    may,
    may_play,
    next_time,
    power,
    put_into_play,
    remove_from_game,
    same_type_as,
    start_of_turn,
    target,
    there_is,
    top,
    when,
    win_the_game,
    with_cost,
)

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

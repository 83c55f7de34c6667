"""Dungeon Treasure: quests and locations."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Battle for the Scarlet Monastery",
        "DT-55",
        pay=6,
        reward=draw(per(1, OTHER & name_containing("Scarlet") & YOURS)),
    ),
    quest(
        "The Dark Side of the Light",
        "DT-56",
        pay=5,
        reward=[
            if_(there_is(of_damage_type(HOLY) & YOURS), draw(1)),
            if_(there_is(of_damage_type(SHADOW) & YOURS), draw(1)),
        ],
    ),
    quest("The Defias Kingpin", "DT-57", pay=5, less=per(1, ALLY & OPPOSING), reward=draw(1), only=YOUR_TURN),
    location(
        "The Deadmines",
        "DT-58",
        powers=[power(ACTIVATE, effect=[draw(1), discard(1)], only=happened(is_destroyed(ALLY & YOURS)))],
    ),
    location(
        "Scarlet Monastery",
        "DT-59",
        powers=[power(1, ACTIVATE, effect=this_turn(target(CHARACTER & that(is_healed(IT))), assault(2)))],
    ),
    location(
        "Shadowfang Keep",
        "DT-60",
        powers=[
            power(ACTIVATE, destroy(choose(ALLY & YOURS)), effect=next_time_this_turn(YOU, pays_less_to_play(2, ALLY)))
        ],
    ),
]

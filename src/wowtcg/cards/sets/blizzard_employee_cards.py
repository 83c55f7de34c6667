"""Blizzard Employee Cards."""

from wowtcg.cards.sets.shared_scourgewar import LICH_KING
from wowtcg.powers import *

CARDS = [
    ally(
        "Sindragosa, the Frost Queen",
        "BE09-1",
        cost=8,
        atk=9,
        health=9,
        deals=FROST,
        tags=("Frost Wyrm", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[
            when(
                start_of_turn(PLAYER),
                may(
                    remove_from_game(choose(IN_GRAVEYARD, 5, together=ONE_PLAYERS)),
                    then=[deal(5, FROST, target(CHARACTER)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_PROTECT)],
                ),
            )
        ],
    ),
    master_hero(
        "Lord of Icecrown",
        "BE10-1",
        cost=11,
        atk=4,
        health=40,
        deals=FROST,
        tags=("Scourge", "Lich King"),
        requires=("Scourge", "Death Knight"),
        powers=[*LICH_KING],
    ),
]

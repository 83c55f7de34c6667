"""Fires of Outland: allies of no one faction."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Chen Stormstout",
        "FOO-192",
        cost=7,
        instant=True,
        atk=6,
        health=6,
        deals=MELEE,
        tags=("Pandaren", "Unique", "Brewmaster"),
        powers=[
            when(enters_play(), say(), this_turn(ALLY & OPPOSING, CANT_ATTACK)),
            power(3, say(), effect=this_turn(target(ALLY), CANT_ATTACK)),
        ],
    ),
    ally(
        "Spectral Tiger",
        "FOO-193",
        cost=4,
        atk=4,
        health=3,
        deals=MELEE,
        tags=("Spectral Tiger",),
        powers=[
            for_hero("Alliance", has(ALLY & YOURS & with_keyword("Elusive"), stats(health=1))),
            for_hero("Horde", has(ALLY & YOURS & with_keyword("Ferocity"), stats(1))),
        ],
    ),
]

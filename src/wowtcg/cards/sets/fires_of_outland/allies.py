"""Fires of Outland: allies of no one faction."""

from wowtcg.powers import ALLY, CANT_ATTACK, MELEE, OPPOSING, ally, enters_play, power, say, target, this_turn, when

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
]

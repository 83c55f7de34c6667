"""Betrayal of the Guardian: heroes."""

from wowtcg.powers import *

CARDS = [
    master_hero(
        "Aegwynn, Guardian of Tirisfal",
        "BOTG-1",
        cost=8,
        atk=0,
        health=32,
        deals=ARCANE,
        tags=("Human", "Mage"),
        powers=[
            when(enters_play(), add_counters("tirisfal", 3)),
            power(ACTIVATE, remove_counters("tirisfal"), effect=this_turn(target(ALLY), ELUSIVE)),
            power(ACTIVATE, remove_counters("tirisfal"), effect=[draw(1), discard(1)]),
            power(ACTIVATE, effect=create_copy(ALLY & YOURS), only=compare(counters("tirisfal"), exactly(0))),
        ],
    ),
]

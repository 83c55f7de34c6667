"""Betrayal of the Guardian: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Dark Portal Hearthstone",
        "BOTG-174",
        cost=5,
        powers=[power(ACTIVATE, effect=to_hand(target(ALLY & YOURS)), only=BASIC)],
    ),
    item(
        "Time-Bending Gem",
        "BOTG-175",
        cost=1,
        classes=DEATH_KNIGHT | DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[when(places(QUEST | LOCATION), this_turn(YOUR_HERO, assault(1)))],
    ),
    item(
        "Moroes' Lucky Pocket Watch",
        "BOTG-176",
        cost=3,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            power(2, ACTIVATE, effect=[reveal(top(1)), next_time_this_turn(YOUR_HERO, prevent(cost_of(REVEALED)))])
        ],
    ),
]

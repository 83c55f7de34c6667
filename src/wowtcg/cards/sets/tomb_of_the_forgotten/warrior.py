"""Tomb of the Forgotten: Warrior cards."""

from wowtcg.cards.sets.aftermath_shared import each_way
from wowtcg.powers import *

CARDS = [
    ability(
        "Champion's Shout",
        "TOF-58",
        cost=6,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        ongoing=[has(ALLY & YOURS, each_way(1, EQUIPMENT & YOURS))],
    ),
    ability(
        "Concussion Blow",
        "TOF-59",
        cost=4,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        requires=("Protection",),
        effect=exhaust(target(CHARACTER)),
        ongoing=[power(1, ACTIVATE, effect=next_time_this_turn(target(CHARACTER & EXHAUSTED), takes_double()))],
    ),
    ability(
        "Fearless Strike",
        "TOF-60",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        effect=this_turn(WEAPON & YOURS, stats(4)),
    ),
    ability(
        "Guardian's Endurance",
        "TOF-61",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[has(YOUR_HERO, PROTECTOR), has(YOUR_HERO, stats(health=5), while_=there_is(EQUIPMENT & YOURS))],
    ),
    ability(
        "Terrifying Shout",
        "TOF-62",
        cost=3,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        effect=to_top(target(ALLY | EQUIPMENT)),
    ),
]

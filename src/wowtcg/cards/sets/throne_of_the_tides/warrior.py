"""Throne of the Tides: Warrior cards."""

from wowtcg.cards.sets.aftermath_shared import AFFORDABLE, YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    ability(
        "Armsman",
        "TOT-82",
        cost=3,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[has(YOUR_HERO, assault(per(1, (ARMOR | ITEM) & YOURS)))],
    ),
    ability(
        "Augment Steel",
        "TOT-83",
        cost=5,
        classes=WARRIOR,
        talents=("Arms",),
        effect=[
            if_(is_(target(EQUIPMENT & IN_YOUR_GRAVEYARD), AFFORDABLE), put_into_play(TARGET)),
            if_(is_(PUT, WEAPON), add_counters("+1 ATK", 3, PUT)),
            if_(is_(PUT, ARMOR), add_counters("+1 DEF", 3, PUT)),
        ],
    ),
    ability(
        "Bloodsurge",
        "TOT-84",
        cost=4,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Fury",),
        requires=("Fury",),
        ongoing=[has(HERO, deals_double())],
    ),
    ability(
        "Furious Strike",
        "TOT-85",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[this_combat(YOUR_HERO, stats(3)), DELVE],
    ),
    ability(
        "Monstrous Cleave",
        "TOT-86",
        cost=4,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[
            targeting(target(ALLY, up_to=2)),
            deal(4, MELEE, nth(1)),
            if_(there_is(YOUR_MONSTERS, at_least(2)), deal(4, MELEE, nth(2))),
        ],
    ),
    ability(
        "Rallying Swarm",
        "TOT-87",
        cost=1,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[
            power(
                ACTIVATE,
                effect=search(tagged("Unlimited") & tagged("Murloc"), put_into_play(FOUND)),
                only=happened(enters_play(EQUIPMENT & YOURS)),
            )
        ],
    ),
]

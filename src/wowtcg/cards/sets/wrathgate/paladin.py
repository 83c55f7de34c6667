"""Wrathgate: Paladin cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ally(
        "Charger",
        "WG-51",
        cost=2,
        atk=0,
        health=5,
        deals=MELEE,
        classes=PALADIN,
        tags=("Mount (1)", "Horse"),
        powers=[
            has(YOU, pays_less_to_complete(1)),
            when(
                places(QUEST | LOCATION),
                deal(1, HOLY, target(CHARACTER), by=YOUR_HERO, unpreventable=True),
                this_turn(target(CHARACTER & other_than(TARGET), slot=2), prevent_next(1)),
            ),
        ],
    ),
    ability(
        "Holy Fury",
        "WG-52",
        cost=3,
        classes=PALADIN,
        talents=("Holy",),
        effect=[
            deal(3, HOLY, target(ALLY), unpreventable=True),
            if_(is_(TARGET, FATALLY_DAMAGED), destroy(choose(ABILITY & attached_to(CARD & YOURS), up_to=ALL))),
        ],
    ),
    ability(
        "Lesson of the Divine",
        "WG-53",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        powers=[taught_by("Paladin")],
        effect=[exhaust(target(CHARACTER)), misses_next_ready_step(TARGET), draw(1)],
    ),
    ability(
        "Presence of the Divine",
        "WG-54",
        cost=4,
        classes=PALADIN,
        talents=("Retribution",),
        ongoing=[when(deals_damage(ALLY & ATTACKING, ALLY & YOURS), may(destroy(THE_OTHER)))],
    ),
    ability(
        "Seal of Sanctity",
        "WG-55",
        cost=1,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Holy",),
        ongoing=[
            when(deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)), add_counters("purity")),
            has(YOUR_HERO, mend(per(1, counters("purity", GRANTOR)))),
        ],
    ),
    ability(
        "Shelter",
        "WG-56",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=[this_turn(target(CARD), CANT_BE_DESTROYED), if_(is_(TARGET, ALLY), this_turn(TARGET, prevent()))],
    ),
    ability(
        "Unyielding Faith",
        "WG-57",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        effect=this_turn(CHARACTER, prevent()),
    ),
]

"""Twilight of the Dragons: Paladin cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor
from wowtcg.powers import *

declare_tags("Guardian")

CARDS = [
    ability(
        "Beacon of Light",
        "TOD-54",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        requires=("Holy",),
        effect=attach(target(ALLY)),
        ongoing=[
            when(is_healed(CHARACTER & YOURS), add_counters("light", THAT_MUCH)),
            has(HOST, stats(per(1, counters("light")), per(1, counters("light")))),
        ],
    ),
    ability(
        "Favor of the Light",
        "TOD-56",
        cost=1,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Holy",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(heal(5, target(CHARACTER))),
    ),
    ally(
        "Guardian of Ancient Kings",
        "TOD-57",
        cost=2,
        atk=2,
        health=4,
        deals=HOLY,
        classes=PALADIN,
        tags=("Spirit", "Guardian", "Pet (1)"),
        powers=[
            has(THIS, mend(2), while_=there_is(ABILITY & YOURS & tagged("Holy"))),
            has(THIS, PROTECTOR, while_=there_is(ABILITY & YOURS & tagged("Protection"))),
            has(THIS, assault(2), while_=there_is(ABILITY & YOURS & tagged("Retribution"))),
        ],
    ),
    ability(
        "Hammer of Retribution",
        "TOD-58",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=exhaust(target(CHARACTER, up_to=3)),
    ),
    ability(
        "Hand of Protection",
        "TOD-59",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=next_time_this_turn(target(ALLY), prevent()),
    ),
    ability(
        "Twisted Light",
        "TOD-60",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        powers=[TWISTED_COST],
        effect=[
            this_turn(target(CHARACTER & FRIENDLY), prevent_next(3)),
            deal(3, HOLY, target(CHARACTER & OPPOSING, slot=2), unpreventable=True),
        ],
    ),
    ability(
        "Word of Glory",
        "TOD-61",
        cost=3,
        classes=PALADIN,
        talents=("Holy",),
        ongoing=[has(YOUR_HERO, PROTECTOR, mend(1))],
    ),
]

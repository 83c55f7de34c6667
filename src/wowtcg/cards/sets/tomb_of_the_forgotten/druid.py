"""Tomb of the Forgotten: Druid cards."""

from wowtcg.cards.sets.aftermath_shared import TREANT
from wowtcg.powers import *

CARDS = [
    ability(
        "Mark of Restoration",
        "TOF-15",
        cost=2,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=[
            has(HOST, stats(2, 2)),
            when(attacks(HOST), heal(atk_of(HOST), CHARACTER & FRIENDLY & other_than(HOST), by=HOST)),
        ],
    ),
    ability(
        "Natural Purification",
        "TOF-16",
        cost=1,
        classes=DRUID,
        talents=("Restoration",),
        effect=destroy(target((ABILITY | EQUIPMENT) & with_cost(at_most(count(ALLY & YOURS & TOKEN))))),
    ),
    ability(
        "Primal Madness",
        "TOF-17",
        cost=5,
        instant=True,
        classes=DRUID,
        tags=("Form (1)",),
        talents=("Feral",),
        requires=("Feral",),
        ongoing=[has(YOUR_HERO, assault(3), mend(3), PROTECTOR, STEALTH), when(end_of_turn(), may(ready(YOUR_HERO)))],
    ),
    ability(
        "Wild Rejuvenation",
        "TOF-18",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(YOUR_HERO),
        ongoing=[when(start_of_turn(), if_(is_(YOUR_HERO, UNDAMAGED), create(TREANT), otherwise=heal(1, YOUR_HERO)))],
    ),
    ability(
        "Wild Wrath",
        "TOF-19",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(2, NATURE, target(ALLY)), create(TREANT)],
    ),
]

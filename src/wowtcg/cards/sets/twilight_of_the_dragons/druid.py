"""Twilight of the Dragons: Druid cards."""

from wowtcg.cards.sets.worldbreaker.common import TREANT, TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Favor of Nature",
        "TOD-30",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(create(TREANT, 2)),
    ),
    ability(
        "Fierce Cat Form",
        "TOD-31",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)"),
        talents=("Feral",),
        effect=this_turn(target(ALLY), assault(2)),
        ongoing=[has(YOUR_HERO, assault(1))],
    ),
    ability(
        "Living Roots",
        "TOD-32",
        cost=1,
        classes=DRUID,
        talents=("Balance",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, pays_to_attack(2), pays_to_exhaust(2))],
    ),
    ability(
        "Tears of Aessina",
        "TOD-34",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=heal(2, target(CHARACTER, up_to=2)),
    ),
    ability(
        "Twisted Wrath",
        "TOD-35",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        powers=[TWISTED_COST],
        effect=deal(5, NATURE, target(HERO)),
    ),
    ability(
        "Wild Growth",
        "TOD-36",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        requires=("Restoration",),
        effect=[heal(ALL, ALLY & YOURS), add_counters("growth", per(1, HEALED_THIS_WAY))],
        ongoing=[has(YOUR_HERO, mend(per(1, counters("growth", GRANTOR))))],
    ),
    ability(
        "Wild Mushroom",
        "TOD-37",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[
            as_(enters_play(), add_counters("fungus", 3)),
            when(
                start_of_turn(),
                remove_counters("fungus"),
                if_(
                    compare(counters("fungus"), exactly(0)),
                    attempt(
                        destroy(THIS),
                        then=deal(
                            plus(5, per(5, ABILITY & YOURS & OTHER & named("Wild Mushroom"))), NATURE, target(HERO)
                        ),
                    ),
                ),
            ),
        ],
    ),
]

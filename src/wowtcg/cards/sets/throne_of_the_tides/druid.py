"""Throne of the Tides: Druid cards."""

from wowtcg.cards.sets.aftermath_shared import TREANT
from wowtcg.powers import *

declare_tags("Fungal Behemoth")


CARDS = [
    ability(
        "Boundless Wild",
        "TOT-33",
        cost=6,
        classes=DRUID,
        talents=("Balance",),
        powers=[ETERNAL],
        effect=create(TREANT, per(1, RESOURCE & YOURS)),
    ),
    ability(
        "Fungal Growth",
        "TOT-34",
        cost=4,
        classes=DRUID,
        tags=("Talent",),
        talents=("Balance",),
        requires=("Balance",),
        ongoing=[
            when(
                end_of_turn(),
                if_(
                    there_is(ALLY & YOURS, at_least(5)),
                    may(create(token("Fungal Behemoth", atk=5, health=5))),
                    otherwise=may(create(TREANT)),
                ),
            )
        ],
    ),
    ability(
        "Mark of Goldrinn",
        "TOT-35",
        cost=5,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(5, 5))],
    ),
    ability(
        "Stalwart Bear Form",
        "TOT-36",
        cost=4,
        instant=True,
        classes=DRUID,
        tags=("Bear Form", "Form (1)"),
        talents=("Feral",),
        effect=deal(2, MELEE, target(ALLY & OPPOSING, up_to=2)),
        ongoing=[has(YOUR_HERO, PROTECTOR, stats(health=5))],
    ),
    ability(
        "Verdant Boon",
        "TOT-37",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=create(TREANT, either(1, 3, there_is(ALLY & YOURS & TOKEN))),
    ),
    ability(
        "Wild Roots",
        "TOT-38",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        effect=[attach(target(ALLY)), exhaust(TARGET), DELVE],
        ongoing=[has(HOST, CANT_READY)],
    ),
]

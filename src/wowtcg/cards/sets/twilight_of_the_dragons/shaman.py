"""Twilight of the Dragons: Shaman cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor, towering_elemental
from wowtcg.powers import *

CARDS = [
    ability(
        "Burning Winds",
        "TOD-78",
        cost=3,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[towering_elemental("Fire Elemental", FIRE), towering_elemental("Air Elemental", NATURE)],
    ),
    ability(
        "Favor of the Elements",
        "TOD-80",
        cost=2,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(deal(3, FIRE, target(HERO))),
    ),
    ability(
        "Primal Strike",
        "TOD-83",
        cost=1,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=this_turn(target(ALLY | WEAPON), stats(3)),
    ),
    ability(
        "Riptide",
        "TOD-84",
        cost=2,
        classes=SHAMAN,
        talents=("Restoration",),
        requires=("Restoration",),
        effect=[heal(5, target(CHARACTER)), add_counters("tide", per(1, DAMAGE_HEALED))],
        ongoing=[
            power(
                ACTIVATE,
                remove_counters("tide"),
                effect=[
                    this_turn(target(CHARACTER), assault(1)),
                    if_(compare(counters("tide"), exactly(0)), destroy(THIS)),
                ],
            )
        ],
    ),
    ability(
        "Twisted Fire Nova",
        "TOD-85",
        cost=5,
        classes=SHAMAN,
        talents=("Elemental",),
        powers=[TWISTED_COST],
        effect=deal_divided(7, FIRE, target(CHARACTER)),
    ),
]

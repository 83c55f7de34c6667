"""Twilight of the Dragons: Mage cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Blazing Debris",
        "TOD-46",
        cost=5,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(3, FIRE, target(CHARACTER, up_to=2)),
    ),
    ability(
        "Favor of the Arcane",
        "TOD-47",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(draw(1)),
    ),
    ability(
        "Flame Orb",
        "TOD-49",
        cost=2,
        classes=MAGE,
        talents=("Fire",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(
                start_of_turn(),
                add_counters("ember"),
                deal(1, FIRE, HOST),
                may(destroy(THIS), then=deal(per(1, counters("ember")), FIRE, target(CHARACTER))),
            )
        ],
    ),
    ability(
        "Glaciate",
        "TOD-50",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=[this_turn(target(ALLY & OPPOSING), CANT_ATTACK), draw(1)],
    ),
    ability(
        "Pyromaniac",
        "TOD-51",
        cost=10,
        classes=MAGE,
        talents=("Fire",),
        requires=("Fire",),
        powers=[costs_less(per(1, of_damage_type(FIRE) & YOURS))],
        effect=deal(10, FIRE, target(CHARACTER)),
    ),
    ability(
        "Ring of Frost",
        "TOD-52",
        cost=3,
        classes=MAGE,
        talents=("Frost",),
        effect=deal(2, FROST, ALLY & OPPOSING & READY),
    ),
    ability(
        "Twisted Arcana",
        "TOD-53",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        powers=[TWISTED_COST],
        effect=draw(2),
    ),
]

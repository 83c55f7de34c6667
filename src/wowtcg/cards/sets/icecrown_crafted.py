"""Icecrown Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Trollwoven Spaulders",
        "CRIC-1",
        cost=5,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Shoulder (1)", "Leather"),
        powers=[when(start_of_turn(), this_turn(YOUR_HERO, BERSERKING, CONSPICUOUS))],
    ),
    item(
        "Gnomish Poultryizer",
        "CRIC-2",
        cost=3,
        tags=("Trinket (2)",),
        requires=("Engineering",),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=[
                    add_counters("feather"),
                    this_turn(target(ALLY), CANT_ATTACK, CANT_PROTECT, LOSES_POWERS, also_tagged("Chicken")),
                ],
            ),
            has(tagged("Chicken"), stats(per(-1, counters("feather")), per(-1, counters("feather")))),
        ],
    ),
    item(
        "Titanium Frostguard Ring",
        "CRIC-3",
        cost=4,
        tags=("Ring (2)",),
        powers=[
            has(YOUR_HERO, resistance(FROST)),
            power(
                6,
                ACTIVATE,
                effect=create(
                    token(
                        "Unique",
                        "Elemental",
                        name="Frozen Elemental",
                        atk=10,
                        health=10,
                        deals=FROST,
                        powers=[resistance(FROST)],
                    )
                ),
                only=YOUR_TURN,
            ),
        ],
    ),
]

"""Icecrown: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    totem(
        "Colossal Totem",
        "ICE-67",
        cost=5,
        atk=0,
        health=10,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Enhancement",),
        ongoing=[has(CHARACTER & FRIENDLY & OTHER, redirect(THIS))],
    ),
    ability(
        "Elemental Shield",
        "ICE-68",
        cost=4,
        classes=SHAMAN,
        talents=("Restoration",),
        ongoing=[
            as_(enters_play(), add_counters("water", 3)),
            power(
                ACTIVATE,
                effect=[
                    ready(choose(RESOURCE & YOURS, per(1, counters("water")))),
                    remove_counters("water"),
                    if_(compare(counters("water"), exactly(0)), destroy(THIS)),
                ],
            ),
        ],
    ),
    totem(
        "Frost Resistance Totem",
        "ICE-69",
        cost=1,
        instant=True,
        atk=0,
        health=1,
        classes=SHAMAN,
        tags=("Fire Totem (1)",),
        talents=("Enhancement",),
        ongoing=[has(CHARACTER & FRIENDLY, resistance(FROST))],
    ),
    ability(
        "Hex",
        "ICE-70",
        cost=2,
        classes=SHAMAN,
        tags=("Curse",),
        talents=("Elemental",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, fixed_stats(1, 1), also_tagged("Frog"))],
    ),
    ability(
        "Lava Burst",
        "ICE-71",
        cost=1,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[
            targeting(target(ALLY)),
            may(destroy(choose(ABILITY & YOURS)), then=deal(6, FIRE, TARGET), otherwise=deal(2, FIRE, TARGET)),
        ],
    ),
    ability(
        "Spiritual Awakening",
        "ICE-72",
        cost=7,
        classes=SHAMAN,
        talents=("Restoration",),
        ongoing=[when(start_of_turn(), remove_damage(x_is(minus(damage_on(YOUR_HERO), 14)), YOUR_HERO))],
    ),
    ability(
        "Thunderstorm",
        "ICE-73",
        cost=4,
        instant=True,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Elemental",),
        requires=("Elemental",),
        effect=[
            exhaust(CHARACTER & OPPOSING),
            deal(1, NATURE, CHARACTER & OPPOSING),
            ready(choose(RESOURCE & YOURS, per(1, DAMAGED_THIS_WAY))),
        ],
    ),
]

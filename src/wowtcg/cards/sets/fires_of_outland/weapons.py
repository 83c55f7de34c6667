"""Fires of Outland: weapons."""

from wowtcg.powers import (
    ALLY,
    DUAL_WIELD,
    HUNTER,
    MELEE,
    RANGED,
    ROGUE,
    SHAMAN,
    WARRIOR,
    YOUR_HERO,
    YOURS,
    choose,
    deal,
    destroy,
    has,
    power,
    tagged,
    target,
    weapon,
)

CARDS = [
    weapon(
        "Timeslicer",
        "FOO-225",
        cost=3,
        atk=1,
        deals=MELEE,
        classes=HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Dagger"),
        strike_cost=0,
        powers=[has(YOUR_HERO, DUAL_WIELD)],
    ),
    weapon(
        "Warp Splinter's Thorn",
        "FOO-226",
        cost=2,
        atk=2,
        strike_cost=2,
        deals=MELEE,
        classes=HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Dagger"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD),
            power(1, destroy(choose(tagged("Dagger") & YOURS)), effect=deal(2, RANGED, target(ALLY))),
        ],
    ),
]

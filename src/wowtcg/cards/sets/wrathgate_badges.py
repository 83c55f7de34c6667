"""Wrathgate Badges."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Belt of the Twilight Assassin",
        "BJWG-1",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Waist (1)", "Leather"),
        powers=[
            power(1, discard(choose(EQUIPMENT & IN_YOUR_HAND)), effect=add_counters("murder")),
            has(YOUR_HERO, assault(per(1, counters("murder", GRANTOR)))),
        ],
    ),
    armor(
        "Bladebreaker Gauntlets",
        "BJWG-2",
        cost=6,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Hands (1)", "Plate"),
        powers=[
            when(enters_play(), may(destroy(target(ARMOR | WEAPON)))),
            has(WEAPON & OPPOSING, stats(-1)),
            has(ARMOR & OPPOSING, stats(defense=-1)),
        ],
    ),
    armor(
        "Leggings of the Tireless Sentry",
        "BJWG-3",
        cost=3,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Legs (1)", "Mail"),
        powers=[
            as_(enters_play(CHARACTER & OPPOSING), enters_exhausted(THAT)),
            when(end_of_turn(OPPONENT), exhaust(CHARACTER & of(THAT))),
        ],
    ),
    armor(
        "Wraps of the Astral Traveler",
        "BJWG-4",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Wrist (1)", "Cloth"),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=[
                    remove_from_game(target((ABILITY | ALLY | EQUIPMENT) & OPPOSING)),
                    next_time(when(start_of_turn(), put_into_play(REMOVED, for_owner=True))),
                ],
                only=YOUR_TURN,
            )
        ],
    ),
]

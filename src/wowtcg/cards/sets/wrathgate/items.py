"""Wrathgate: items."""

from wowtcg.powers import *

CARDS = [
    item(
        '"Gigantique" Bag',
        "WG-180",
        cost=4,
        tags=("Bag (5)",),
        powers=[has(YOU, hand_size(ALL)), power(ACTIVATE, effect=draw(1), more=per(1, IN_YOUR_HAND))],
    ),
    item(
        "Idol of the Shooting Star",
        "WG-181",
        cost=1,
        classes=DRUID,
        tags=("Relic (1)",),
        powers=[power(2, ACTIVATE, effect=heal(2, target(CHARACTER))), when(plays(ALLY), ready(THIS))],
    ),
    item(
        "Libram of Radiance",
        "WG-182",
        cost=2,
        classes=PALADIN,
        tags=("Relic (1)",),
        powers=[
            power(1, ACTIVATE, effect=deal(1, HOLY, target(CHARACTER), unpreventable=True)),
            when(plays(ARMOR & with_class_icon(PALADIN)), ready(THIS)),
        ],
    ),
    item(
        "Life-Binder's Locket",
        "WG-183",
        cost=2,
        classes=PALADIN | PRIEST,
        tags=("Neck (1)",),
        powers=[
            for_hero("Paladin", power(ACTIVATE, discard(1), effect=this_turn(CHARACTER & FRIENDLY, prevent(1)))),
            for_hero("Priest", power(ACTIVATE, discard(1), effect=next_time_this_turn(target(CHARACTER), prevent()))),
        ],
    ),
    item(
        "Platinum Disks of Swiftness",
        "WG-184",
        cost=1,
        tags=("Trinket (2)",),
        powers=[
            power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(1, ALLY & same_class_as(YOUR_HERO))))
        ],
    ),
    item(
        "Statue Generator",
        "WG-185",
        cost=3,
        powers=[
            when(
                enters_play(),
                attempt(
                    remove_from_game(target(ALLY)),
                    then=[
                        add_counters("marble", 3),
                        next_time(when(leaves_play(), put_into_play(REMOVED, for_owner=True))),
                    ],
                ),
            ),
            when(
                start_of_turn(), remove_counters("marble"), if_(compare(counters("marble"), exactly(0)), destroy(THIS))
            ),
        ],
    ),
]

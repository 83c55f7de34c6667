"""War of the Ancients: items."""

from wowtcg.cards.sets.shared_timewalkers import FOOTMAN
from wowtcg.powers import *

CARDS = [
    item(
        "Darnassus Tabard",
        "WOA-213",
        cost=2,
        faction=ALLIANCE,
        tags=("Tabard (1)",),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=this_turn(target(ALLY), stats(2)),
                only=BASIC,
                less=per(1, ALLY & YOURS & tagged("Night Elf")),
            )
        ],
    ),
    item(
        "Demon Hunter's Aspect",
        "WOA-214",
        cost=2,
        powers=[
            has(
                YOUR_HERO,
                stats(either(1, 2, is_(YOUR_HERO, attacking(HERO & tagged("Demon"))))),
                while_=is_(YOUR_HERO, attacking(HERO)),
            )
        ],
    ),
    item(
        "Grand Marshal's Tome of Power",
        "WOA-215",
        cost=2,
        faction=ALLIANCE,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[
            power(
                2,
                ACTIVATE,
                effect=[
                    this_turn(ALLY & YOURS & in_combat_with(HERO & ~of_faction(HORDE)), assault(1)),
                    this_turn(ALLY & YOURS & in_combat_with(HERO & of_faction(HORDE)), assault(2)),
                ],
            )
        ],
    ),
    item(
        "Orgrimmar Tabard",
        "WOA-216",
        cost=4,
        faction=HORDE,
        tags=("Tabard (1)",),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=deal(4, MELEE, target(HERO & OPPOSING)),
                only=BASIC,
                less=per(1, ALLY & YOURS & tagged("Orc")),
            )
        ],
    ),
    item(
        "Signet of the Timewalker",
        "WOA-217",
        cost=1,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            when(
                start_of_turn(),
                add_counters("time"),
                if_(compare(counters("time"), at_least(4)), attempt(destroy(THIS), then=draw(2))),
            )
        ],
    ),
    item(
        "Stormwind Tabard",
        "WOA-218",
        cost=5,
        faction=ALLIANCE,
        tags=("Tabard (1)",),
        powers=[power(3, ACTIVATE, effect=create(FOOTMAN), only=BASIC, less=per(1, ALLY & YOURS & tagged("Human")))],
    ),
    item(
        "Tabard of the Legion",
        "WOA-219",
        cost=1,
        tags=("Tabard (1)",),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=[look_at(top(1)), may(to_bottom(REVEALED))],
                less=per(1, ALLY & YOURS & tagged("Demon")),
            )
        ],
    ),
    item(
        "Thunder Bluff Tabard",
        "WOA-220",
        cost=2,
        faction=HORDE,
        tags=("Tabard (1)",),
        powers=[
            power(3, ACTIVATE, effect=heal(3, YOUR_HERO), only=BASIC, less=per(1, ALLY & YOURS & tagged("Tauren")))
        ],
    ),
]

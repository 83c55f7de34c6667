"""Drums of War: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Arcanite Dragonling",
        "DOW-216",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(1, effect=this_turn(THIS, also_a(ALLY), base_stats(2, 2), deals_type(MELEE), PROTECTOR))],
    ),
    item(
        "Rune of Metamorphosis", "DOW-217", cost=1, classes=DRUID, tags=("Trinket (2)",), powers=[has(YOU, KEEPS_FORMS)]
    ),
    item(
        "Veteran's Pendant",
        "DOW-218",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Neck (1)",),
        unplayable=NEXT_GAME,
    ),
    item(
        "Medallion of the Alliance",
        "DOW-219",
        cost=2,
        defense=1,
        faction=ALLIANCE,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            power(
                1,
                to_bottom(THIS),
                effect=if_(
                    is_(hero_of(target(ABILITY & ON_CHAIN & aimed_at(YOUR_HERO))), of_faction(HORDE)), interrupt(TARGET)
                ),
            )
        ],
    ),
    item(
        "Medallion of the Horde",
        "DOW-220",
        cost=2,
        defense=1,
        faction=HORDE,
        tags=("Trinket (2)",),
        powers=[
            power(
                1,
                to_bottom(THIS),
                effect=if_(
                    is_(hero_of(target(ABILITY & ON_CHAIN & aimed_at(YOUR_HERO))), of_faction(ALLIANCE)),
                    interrupt(TARGET),
                ),
            )
        ],
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
    ),
]

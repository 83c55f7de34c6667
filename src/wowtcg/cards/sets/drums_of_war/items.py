"""Drums of War: items."""

from wowtcg.powers import (
    ALLY,
    DRUID,
    HUNTER,
    MAGE,
    MELEE,
    PALADIN,
    PRIEST,
    PROTECTOR,
    ROGUE,
    SHAMAN,
    THIS,
    WARLOCK,
    WARRIOR,
    also_a,
    base_stats,
    deals_type,
    item,
    power,
    this_turn,
)

CARDS = [
    item(
        "Arcanite Dragonling",
        "DOW-216",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(1, effect=this_turn(THIS, also_a(ALLY), base_stats(2, 2), deals_type(MELEE), PROTECTOR))],
    ),
]

"""Through the Dark Portal: items."""

from wowtcg.powers import (
    DRUID,
    HUNTER,
    MAGE,
    PALADIN,
    PRIEST,
    ROGUE,
    SHAMAN,
    THIS,
    WARLOCK,
    WARRIOR,
    YOUR_HERO,
    destroy,
    heal,
    item,
    power,
)

CARDS = [
    item(
        "Major Healing Potion",
        "TDP-265",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Potion",),
        powers=[power(1, destroy(THIS), effect=heal(5, YOUR_HERO))],
    ),
]

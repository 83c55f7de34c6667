"""March of the Legion: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Bladefist's Breadth",
        "MOL-270",
        cost=3,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[when(plays(WEAPON), ready(YOUR_HERO))],
    ),
    item(
        "Freezing Band",
        "MOL-271",
        cost=3,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Ring (2)",),
        powers=[has(OPPONENT, CANT_DRAW, while_=happened(draws(IT)))],
    ),
    item(
        "Ring of Flowing Light",
        "MOL-272",
        cost=1,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[power(ACTIVATE, exhaust(choose(EQUIPMENT & YOURS, X)), effect=heal(X, YOUR_HERO))],
    ),
    item(
        "Vengeance of the Illidari",
        "MOL-273",
        cost=5,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[when(plays(ABILITY), ready(YOUR_HERO))],
    ),
]

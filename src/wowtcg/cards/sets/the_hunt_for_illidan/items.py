"""The Hunt for Illidan: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Band of the Inevitable",
        "HFI-218",
        cost=2,
        classes=DRUID | PALADIN | SHAMAN,
        tags=("Ring (2)",),
        powers=[power(X, destroy(THIS), effect=destroy(EQUIPMENT & with_cost(at_most(X))), only=YOUR_TURN)],
    ),
    item(
        "Lightwarden's Band",
        "HFI-219",
        cost=2,
        classes=HUNTER | PALADIN | ROGUE | WARRIOR,
        tags=("Ring (2)", "Aldor"),
        reputation="Aldor",
        powers=[has(YOUR_HERO, inspire(ABILITY | ALLY | EQUIPMENT | HERO | RESOURCE))],
    ),
    item(
        "Medallion of the Lightbearer",
        "HFI-220",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Neck (1)", "Aldor"),
        reputation="Aldor",
        powers=[has(CHARACTER & YOURS & with_keyword("Inspire"), PROTECTOR)],
    ),
    item(
        "Scryer's Bloodgem",
        "HFI-221",
        cost=2,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)", "Scryer"),
        reputation="Scryer",
        powers=[has(CHARACTER & YOURS & with_keyword("Sabotage"), STEALTH)],
    ),
    item(
        "Seer's Signet",
        "HFI-222",
        cost=6,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)", "Scryer"),
        reputation="Scryer",
        powers=[has(YOUR_HERO, sabotage(ABILITY | EQUIPMENT)), when(sabotages(YOUR_HERO), destroy(THE_OTHER))],
    ),
]

"""Blood of Gladiators Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Battlecast Pants",
        "CRBG-1",
        cost=3,
        defense=0,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Legs (1)", "Cloth"),
        powers=[power(ACTIVATE, effect=this_turn(IN_YOUR_HAND, IS_INSTANT, ends_when=plays()))],
    ),
    armor(
        "Cloak of Darkness",
        "CRBG-2",
        cost=2,
        defense=0,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Back (1)", "Cloth"),
        powers=[
            power(ACTIVATE, effect=add_counters("+1 DEF")),
            power(
                ACTIVATE,
                remove_counters("+1 DEF", ALL),
                effect=deal(per(1, COUNTERS_REMOVED), SHADOW, target(CHARACTER)),
            ),
        ],
    ),
    armor(
        "Shadowprowler's Chestguard",
        "CRBG-3",
        cost=1,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Chest (1)", "Leather"),
        powers=[
            has(YOUR_HERO, stats(per(1, CHARACTER & YOURS & with_keyword("Stealth"))), while_=is_(YOUR_HERO, ATTACKING))
        ],
    ),
]

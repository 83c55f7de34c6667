"""Scourgewar Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Boots of Utter Darkness",
        "CRSW-1",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Feet (1)", "Leather"),
        requires=("Leatherworking",),
        powers=[
            has(YOUR_HERO, UNTARGETABLE, while_=there_is(ABILITY & YOURS)),
            has(YOUR_HERO, ELUSIVE, while_=there_is(ALLY & YOURS)),
            has(YOUR_HERO, STEALTH, while_=there_is(WEAPON & YOURS)),
        ],
    ),
    armor(
        "Ebonweave Robe",
        "CRSW-2",
        cost=4,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Chest (1)", "Cloth"),
        powers=[has(ALLY & YOURS, resistance(SHADOW)), has(ALLY & OPPOSING, deals_instead(SHADOW))],
    ),
    item(
        "Khorium Boar",
        "CRSW-3",
        cost=1,
        classes=DEATH_KNIGHT | DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        requires=("Jewelcrafting",),
        powers=[has(WEAPON & YOURS, stats(1)), death_rattle(create(token("Boar", atk=1, health=1)))],
    ),
]

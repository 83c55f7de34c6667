"""Scourgewar: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Oracle Talisman of Ablution",
        "SW-227",
        cost=1,
        classes=ALL_CLASSES,
        tags=("Trinket (2)",),
        powers=[has(ALLY & YOURS & same_class_as(YOUR_HERO), assault(1))],
    ),
    item(
        "Dragonflight Great-Ring",
        "SW-228",
        cost=13,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[when(start_of_turn(), destroy(target(HERO)))],
    ),
    item(
        "Extract of Necromantic Power",
        "SW-229",
        cost=1,
        classes=DEATH_KNIGHT | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            for_hero("Warlock", as_(turn_begins(PLAYER), this_turn(YOUR_HERO, prevent_next(3, damage(MELEE))))),
            for_hero(
                "Death Knight", as_(turn_begins(PLAYER), this_turn(YOUR_HERO, prevent_next(3, damage(not_types=MELEE))))
            ),
        ],
    ),
    item(
        "Mighty Shadow Protection Potion",
        "SW-230",
        cost=1,
        classes=DEATH_KNIGHT | DRUID | HUNTER | MAGE | ROGUE | SHAMAN | WARRIOR,
        tags=("Potion",),
        powers=[power(destroy(THIS), effect=this_turn(target(CHARACTER & FRIENDLY), resistance(SHADOW)))],
    ),
]

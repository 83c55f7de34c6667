"""Worldbreaker: armor."""

from wowtcg.cards.sets.worldbreaker.common import YOUR_UNALIGNED_ALLY
from wowtcg.powers import *

CARDS = [
    armor(
        "Etched Dragonbone Girdle",
        "WBR-221",
        cost=2,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Waist (1)", "Plate"),
        powers=[power(ACTIVATE, destroy(choose(tagged("Dragonkin") & YOURS)), effect=draw(2))],
    ),
    armor(
        "Polished Breastplate of Valor",
        "WBR-222",
        cost=3,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Chest (1)", "Plate"),
        powers=[
            power(3, effect=add_counters("+1 DEF", 1, target(ARMOR & YOURS))),
            stash(add_counters("+1 ATK", 1, target(WEAPON & YOURS))),
        ],
    ),
    armor(
        "Prized Beastmaster's Mantle",
        "WBR-223",
        cost=4,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Shoulder (1)", "Mail"),
        powers=[has(YOUR_UNALIGNED_ALLY, stats(health=3)), stash(heal(3, target(YOUR_UNALIGNED_ALLY)))],
    ),
    armor(
        "Robe of the Waking Nightmare",
        "WBR-224",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Chest (1)", "Cloth"),
        powers=[has(tagged("Dragonkin") & YOURS, stats(1, 1))],
    ),
    armor(
        "Skinned Whelp Shoulders",
        "WBR-225",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Shoulder (1)", "Leather"),
        powers=[has(YOUR_HERO, assault(per(2, tagged("Dragonkin") & YOURS)))],
    ),
    armor(
        "Stained Shadowcraft Tunic",
        "WBR-226",
        cost=2,
        defense=2,
        classes=DRUID | ROGUE,
        tags=("Chest (1)", "Leather"),
        powers=[
            power(ACTIVATE, effect=this_turn(target(CHARACTER), STEALTH)),
            stash(this_turn(target(CHARACTER), STEALTH)),
        ],
    ),
    armor(
        "Tattered Dreadmist Mantle",
        "WBR-227",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Shoulder (1)", "Cloth"),
        powers=[
            prevents_more(3, damage(MAGICAL)),
            stash(next_time_this_turn(target(CHARACTER), prevent(kind=damage(MAGICAL)))),
        ],
    ),
    armor(
        "Wyrmwing Treads",
        "WBR-228",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Feet (1)", "Mail"),
        powers=[power(1, exhaust(choose(tagged("Dragonkin") & YOURS)), effect=ready(target(ALLY & EXHAUSTED)))],
    ),
]

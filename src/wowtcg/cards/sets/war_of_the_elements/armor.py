"""War of the Elements: armor."""

from wowtcg.cards.sets.worldbreaker.common import HEIRLOOM_STASH, HEIRLOOMS, YOUR_UNALIGNED_ALLY
from wowtcg.powers import *

CARDS = [
    armor(
        "Champion's Deathdealer Breastplate",
        "WOE-179",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Chest (1)"),
        powers=[has(WEAPON & YOURS, stats(plus(1, per(1, HEIRLOOMS)))), HEIRLOOM_STASH],
    ),
    armor(
        "Crown of Chelonian Freedom",
        "WOE-180",
        cost=4,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Head (1)"),
        powers=[
            when(enters_play(), add_counters("+1 DEF", x_is(cost_of(choose(YOUR_UNALIGNED_ALLY))))),
            has(YOUR_UNALIGNED_ALLY, may_use_armor(THIS)),
        ],
    ),
    armor(
        "God-Grinding Grips",
        "WOE-181",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Hands (1)"),
        powers=[power(4, exhaust(YOUR_HERO), effect=deal(2, ARCANE, target(CHARACTER)))],
    ),
    armor(
        "Helm of Terrorizing Fangs",
        "WOE-182",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Head (1)"),
        powers=[
            when(is_destroyed(YOUR_UNALIGNED_ALLY), add_counters("fang")),
            power(remove_counters("fang"), effect=this_turn(target(ALLY), assault(1))),
        ],
    ),
    armor(
        "Leggings of the Vanquished Usurper",
        "WOE-183",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Legs (1)"),
        powers=[power(2, ACTIVATE, effect=this_turn(YOUR_UNALIGNED_ALLY, assault(2)))],
    ),
    armor(
        "Polished Spaulders of Valor",
        "WOE-184",
        cost=4,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Shoulder (1)"),
        powers=[has(YOU, pays_less_to_play(plus(1, per(1, HEIRLOOMS)), EQUIPMENT, 1)), HEIRLOOM_STASH],
    ),
    armor(
        "Stained Shadowcraft Spaulders",
        "WOE-185",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Shoulder (1)"),
        powers=[
            when(start_of_turn(), may(deal(plus(1, per(1, HEIRLOOMS)), NATURE, target(CHARACTER)))),
            HEIRLOOM_STASH,
        ],
    ),
    armor(
        "Tattered Dreadmist Robe",
        "WOE-186",
        cost=4,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Chest (1)"),
        powers=[has(YOUR_HERO, deals_more(plus(1, per(1, HEIRLOOMS)), damage(with_=ABILITY))), HEIRLOOM_STASH],
    ),
    armor(
        "Wildlife Defender",
        "WOE-187",
        cost=2,
        defense=2,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Shield", "Off-Hand (1)"),
        powers=[
            has(YOUR_HERO, PROTECTOR, while_=there_is(tagged("Dragonkin") & YOURS)),
            stash(to_top(target(tagged("Dragonkin") & IN_YOUR_GRAVEYARD))),
        ],
    ),
]

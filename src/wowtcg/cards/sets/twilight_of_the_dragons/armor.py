"""Twilight of the Dragons: armor."""

from wowtcg.cards.sets.worldbreaker.common import HEIRLOOM_STASH, THREE_HEIRLOOMS, assault_this_turn
from wowtcg.powers import *

CARDS = [
    armor(
        "Battleplate of the Apocalypse",
        "TOD-178",
        cost=6,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Chest (1)"),
        powers=[
            power(
                ACTIVATE,
                effect=[
                    targeting(target(ALLY & YOURS)),
                    delayed(when(deals_damage(TARGET, ALLY & OPPOSING), destroy(both(THE_OTHER, THAT)))),
                ],
                only=YOUR_TURN,
            )
        ],
    ),
    armor(
        "Double Attack Handguards",
        "TOD-179",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Hands (1)"),
        powers=[power(3, ACTIVATE, effect=[targeting(target(ALLY)), *assault_this_turn(TARGET, atk_of(TARGET))])],
    ),
    armor(
        "Flame Pillar Leggings",
        "TOD-180",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Legs (1)"),
        powers=[when(start_of_turn(), may(deal(1, FIRE, target(HERO))))],
    ),
    armor(
        "Polished Helm of Valor",
        "TOD-181",
        cost=2,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Head (1)"),
        powers=[power(ACTIVATE, effect=this_turn(ALLY & YOURS, assault(3)), only=THREE_HEIRLOOMS), HEIRLOOM_STASH],
    ),
    armor(
        "Proto-Handler's Gauntlets",
        "TOD-182",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Hands (1)"),
        powers=[
            as_(
                enters_play(),
                choose_word(
                    "Black Dragonkin",
                    "Blue Dragonkin",
                    "Bronze Dragonkin",
                    "Green Dragonkin",
                    "Red Dragonkin",
                    "Twilight Dragonkin",
                ),
                remember(),
            ),
            has(tagged("Dragonkin") & YOURS, also_tagged()),
        ],
    ),
    armor(
        "Stained Shadowcraft Cap",
        "TOD-183",
        cost=1,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Head (1)"),
        powers=[
            power(ACTIVATE, effect=deal(3, NATURE, target(CHARACTER)), only=all_of(YOUR_TURN, THREE_HEIRLOOMS)),
            HEIRLOOM_STASH,
        ],
    ),
    armor(
        "Tarnished Raging Berserker's Helm",
        "TOD-184",
        cost=3,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Head (1)"),
        powers=[power(ACTIVATE, effect=ready(target(YOURS & OTHER, up_to=3)), only=THREE_HEIRLOOMS), HEIRLOOM_STASH],
    ),
    armor(
        "Tattered Dreadmist Mask",
        "TOD-185",
        cost=1,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Head (1)"),
        powers=[
            power(
                ACTIVATE, effect=[look_at(top(3)), to_hand(choose(REVEALED)), to_bottom(THE_REST)], only=THREE_HEIRLOOMS
            ),
            HEIRLOOM_STASH,
        ],
    ),
]

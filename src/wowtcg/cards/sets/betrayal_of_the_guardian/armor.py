"""Betrayal of the Guardian: armor."""

from wowtcg.cards.sets.shared_timewalkers import STANDARD_RACES, monster
from wowtcg.powers import *

CARDS = [
    armor(
        "Don Carlos' Famous Hat",
        "BOTG-167",
        cost=5,
        defense=1,
        tags=("Cloth", "Head (1)"),
        powers=[
            when(enters_play(), create(monster("Coyote", "Spirit", atk=4, health=4))),
            has(ALLY & YOURS & tagged("Coyote"), may_use_armor(THIS)),
        ],
    ),
    armor(
        "Durotan's Battle Harness",
        "BOTG-168",
        cost=4,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Chest (1)"),
        powers=[when(start_of_turn(), add_counters("+1 DEF"))],
    ),
    armor(
        "Gauntlets of the Ancient Frostwolf",
        "BOTG-169",
        cost=5,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Hands (1)"),
        powers=[power(2, ACTIVATE, effect=this_turn(target(ALLY & YOURS), stats(2), SMASH), only=BASIC)],
    ),
    armor(
        "Khadgar's Kilt of Abjuration",
        "BOTG-170",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Legs (1)"),
        powers=[power(2, ACTIVATE, effect=this_turn(ALLY & OPPOSING, LOSES_POWERS), only=BASIC)],
    ),
    armor(
        "Mantle of Abrahmis",
        "BOTG-171",
        cost=2,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Shoulder (1)"),
        powers=[
            when(
                enters_play((ARMOR | WEAPON) & OTHER & YOURS),
                choose_one(
                    add_counters("+1 ATK", 1, target(WEAPON & YOURS)),
                    add_counters("+1 DEF", 1, target(ARMOR & YOURS, slot=2)),
                ),
            )
        ],
    ),
    armor(
        "Royal Crest of Lordaeron",
        "BOTG-172",
        cost=6,
        defense=0,
        classes=PALADIN | WARRIOR,
        tags=("Shield", "Off-Hand (1)"),
        powers=[
            has(YOUR_HERO, PROTECTOR),
            when(start_of_turn(), add_counters("+1 DEF", per(1, ALLY & YOURS))),
            has(YOUR_HERO, assault(10), while_=compare(defense_of(THIS), at_least(10))),
        ],
    ),
    armor(
        "VanCleef's Boots",
        "BOTG-173",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Feet (1)"),
        powers=[
            when(enters_play(), choose_word("Demon", *STANDARD_RACES), remember()),
            power(
                ACTIVATE,
                effect=[reveal(top(3)), to_hand(choose(ALLY & OF_CHOSEN_TYPE & among(REVEALED))), to_bottom(THE_REST)],
            ),
        ],
    ),
]

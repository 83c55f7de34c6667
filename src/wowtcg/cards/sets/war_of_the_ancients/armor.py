"""War of the Ancients: armor."""

from wowtcg.cards.sets.shared_timewalkers import STANDARD_RACES
from wowtcg.powers import *

CARDS = [
    armor(
        "Girdle of the Queen's Champion",
        "WOA-208",
        cost=1,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Waist (1)"),
        powers=[as_(enters_play(), enters_exhausted())],
    ),
    armor(
        "Helm of Thorns",
        "WOA-209",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Head (1)"),
        powers=[power(1, ACTIVATE, effect=exhaust(target(ALLY & OPPOSING & with_cost(at_most(2)))))],
    ),
    armor(
        "Historian's Sash",
        "WOA-210",
        cost=1,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Waist (1)"),
        powers=[
            when(start_of_turn(), add_counters("history")),
            power(remove_counters("history", 3), effect=this_turn(YOU, pays_less_to_complete(1, target(QUEST)))),
        ],
    ),
    armor(
        "Legguards of the Legion",
        "WOA-211",
        cost=3,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Legs (1)"),
        powers=[
            when(enters_play(), choose_word("Demon", *STANDARD_RACES), remember()),
            has(YOU, pays_less_to_play(1, ALLY & OF_CHOSEN_TYPE, 1)),
            has(YOUR_HERO, assault(per(1, ALLY & YOURS & OF_CHOSEN_TYPE))),
        ],
    ),
    armor(
        "Spaulders of Eternity",
        "WOA-212",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Shoulder (1)"),
        powers=[when(enters_play(), this_turn(YOUR_HERO, stats(per(1, ALLY & YOURS))))],
    ),
]

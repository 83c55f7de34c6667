"""Tomb of the Forgotten: armor."""

from wowtcg.cards.sets.aftermath_shared import TREANT
from wowtcg.powers import *

declare_tags("Void Seeker")


CARDS = [
    armor(
        "Anraphet's Regalia",
        "TOF-164",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Chest (1)"),
        powers=[has(YOUR_HERO, mend(1))],
    ),
    armor(
        "Bulwark of the Primordial Mound",
        "TOF-165",
        cost=3,
        instant=True,
        defense=3,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Shield", "Off-Hand (1)"),
        powers=[when(enters_play(), exhaust(target(CHARACTER & OPPOSING)))],
    ),
    armor(
        "Flickering Cowl",
        "TOF-166",
        cost=4,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Head (1)"),
        powers=[power(1, ACTIVATE, effect=this_turn(target(ALLY), stats(1, -1)), only=YOUR_TURN)],
    ),
    armor(
        "Flickering Shoulders",
        "TOF-167",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Shoulder (1)"),
        powers=[power(ACTIVATE, effect=this_turn(target(ALLY), SMASH), only=YOUR_TURN)],
    ),
    armor(
        "Gloves of Dissolving Smoke",
        "TOF-168",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Hands (1)"),
        powers=[when(attacks(ALLY & YOURS), this_turn(YOUR_HERO, stats(1)))],
    ),
    armor(
        "Helm of Blazing Glory",
        "TOF-169",
        cost=8,
        defense=4,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        powers=[
            has(WEAPON & YOURS, doubles(atk=True), while_=compare(remaining_health_of(YOUR_HERO), at_most(5))),
            has(ARMOR & YOURS, doubles(defense=True), while_=compare(remaining_health_of(YOUR_HERO), at_most(5))),
        ],
    ),
    armor(
        "Helm of Setesh",
        "TOF-170",
        cost=3,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Head (1)"),
        powers=[
            power(4, ACTIVATE, effect=create(token("Void Seeker", atk=2, health=2, deals=SHADOW)), only=YOUR_TURN),
            has(ALLY & YOURS & TOKEN, assault(1)),
        ],
    ),
    armor(
        "Mantle of Master Cho",
        "TOF-171",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Shoulder (1)"),
        powers=[power(ACTIVATE, choose_class(), effect=this_turn(target(ALLY & YOURS), ONLY_THE_CHOSEN_CLASS))],
    ),
    armor(
        "Pauldrons of Roaring Flame",
        "TOF-172",
        cost=3,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Shoulder (1)"),
        powers=[power(2, effect=this_turn(YOUR_HERO, PROTECTOR))],
    ),
    armor(
        "Poison Fang Bracers",
        "TOF-173",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Wrist (1)"),
        powers=[
            when(enters_play(), create(TREANT, 2)),
            power(2, ACTIVATE, effect=deal(per(1, ALLY & YOURS & TOKEN), NATURE, target(HERO & OPPOSING))),
        ],
    ),
    armor(
        "Scalp of the Bandit Prince",
        "TOF-174",
        cost=1,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Head (1)"),
        powers=[
            when(plays(with_cost(at_least(6))), add_counters("scalp")),
            when(start_of_turn(), deal(6, MELEE, target(HERO & OPPOSING)), if_=compare(counters("scalp"), at_least(3))),
        ],
    ),
]

"""Throne of the Tides: items."""

from wowtcg.cards.sets.aftermath_shared import DRAIN, TREANT, bottled
from wowtcg.powers import *

CARDS = [
    item(
        "Blessing of the Old God",
        "TOT-228",
        cost=2,
        powers=[
            when(enters_play(), draw(1)),
            power(
                ACTIVATE, choose_class(), destroy(THIS), effect=this_turn(target(ALLY & YOURS), ONLY_THE_CHOSEN_CLASS)
            ),
        ],
    ),
    item(
        "Bottled Cunning",
        "TOT-229",
        cost=2,
        tags=("Potion",),
        powers=[*bottled("Rogue", this_turn(target(CHARACTER), stats(2), STEALTH))],
    ),
    item(
        "Bottled Death",
        "TOT-230",
        cost=3,
        tags=("Potion",),
        powers=[*bottled("Death Knight", this_turn(target(ALLY), stats(health=-2)))],
    ),
    item(
        "Bottled Elements", "TOT-231", cost=3, tags=("Potion",), powers=[*bottled("Shaman", ready(target(CHARACTER)))]
    ),
    item("Bottled Knowledge", "TOT-232", cost=3, tags=("Potion",), powers=[*bottled("Mage", draw(2), discard(1))]),
    item("Bottled Life", "TOT-233", cost=1, tags=("Potion",), powers=[*bottled("Druid", create(TREANT))]),
    item(
        "Bottled Light",
        "TOT-234",
        cost=3,
        tags=("Potion",),
        powers=[*bottled("Paladin", put_into_play(target(ALLY & with_cost(at_most(2)) & IN_YOUR_GRAVEYARD)))],
    ),
    item(
        "Bottled Mind",
        "TOT-235",
        cost=3,
        tags=("Potion",),
        powers=[*bottled("Priest", by(target(OPPONENT), discard(1)))],
    ),
    item(
        "Bottled Rage",
        "TOT-236",
        cost=2,
        tags=("Potion",),
        powers=[*bottled("Warrior", this_turn(CHARACTER & YOURS, stats(1)))],
    ),
    item(
        "Bottled Spite",
        "TOT-237",
        cost=3,
        tags=("Potion",),
        powers=[*bottled("Monster", deal(1, NATURE, CHARACTER & OPPOSING))],
    ),
    item(
        "Bottled Void",
        "TOT-238",
        cost=3,
        tags=("Potion",),
        powers=[*bottled("Warlock", deal(3, SHADOW, target(HERO & OPPOSING)), DRAIN)],
    ),
    item(
        "Bottled Wild",
        "TOT-239",
        cost=2,
        tags=("Potion",),
        powers=[*bottled("Hunter", this_turn(target(CHARACTER), LONG_RANGE))],
    ),
    item(
        "Nautilus Ring",
        "TOT-240",
        cost=4,
        classes=DRUID | HUNTER | ROGUE | SHAMAN,
        tags=("Ring (2)",),
        powers=[has(YOU, hand_size(ALL)), when(start_of_turn(), heal(count(IN_YOUR_HAND), YOUR_HERO))],
    ),
    item(
        "Ring of the Great Whale",
        "TOT-241",
        cost=1,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[has(CHARACTER & YOURS, is_healed_more(2))],
    ),
    item(
        "Throwing Starfish",
        "TOT-243",
        cost=1,
        powers=[
            when(start_of_turn(), may(add_counters("starfish"))),
            power(2, remove_counters("starfish"), effect=deal(1, MELEE, target(CHARACTER))),
        ],
    ),
]

"""Tomb of the Forgotten: items."""

from wowtcg.cards.sets.aftermath_shared import construct
from wowtcg.powers import *

declare_tags("Bloodpetal", "Construct", "Void Wurm")


CARDS = [
    item(
        "Ammunae, Construct of Life",
        "TOF-175",
        cost=2,
        powers=[
            has(YOUR_HERO, has(CHARACTER & YOURS, is_healed_more(1))),
            *construct(
                is_healed(CHARACTER & YOURS),
                create(token("Bloodpetal", atk=0, health=1, deals=NATURE, powers=[mend(1)]), 6),
            ),
        ],
    ),
    item(
        "Isiset, Construct of Magic",
        "TOF-176",
        cost=3,
        powers=[
            has(YOUR_HERO, deals_more(1, NON_COMBAT_DAMAGE)),
            *construct(
                plays(ABILITY),
                create(
                    token(
                        "Construct",
                        atk=1,
                        health=1,
                        deals=ARCANE,
                        powers=[has(YOUR_HERO, deals_more(1, NON_COMBAT_DAMAGE))],
                    ),
                    3,
                ),
            ),
        ],
    ),
    item(
        "Rajh, Construct of the Sun",
        "TOF-177",
        cost=3,
        powers=[
            has(YOUR_HERO, PROTECTOR),
            *construct(plays(ALLY), create(token("Construct", atk=6, health=6, deals=FIRE, powers=[PROTECTOR]))),
        ],
    ),
    item(
        "Setesh, Construct of Destruction",
        "TOF-178",
        cost=3,
        powers=[
            has(YOUR_HERO, assault(1)),
            *construct(
                deals_damage(YOUR_HERO, HERO & OPPOSING, COMBAT_DAMAGE),
                create(token("Void Wurm", atk=0, health=4, deals=SHADOW, powers=[assault(4)]), 2),
            ),
        ],
    ),
    item(
        "Apparatus of Khaz'goroth",
        "TOF-179",
        cost=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[has(YOUR_HERO, assault(1))],
    ),
    item(
        "Rune of Zeth",
        "TOF-180",
        cost=2,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Trinket (2)",),
        powers=[when(enters_play(), DELVE), power(4, ACTIVATE, destroy(THIS), effect=draw(2))],
    ),
    item(
        "Spurious Sarcophagus",
        "TOF-181",
        cost=2,
        powers=[
            power(ACTIVATE, effect=attempt(remove_from_game(target(IN_YOUR_GRAVEYARD)), then=add_counters("revive"))),
            power(ACTIVATE, remove_counters("revive", 5), effect=to_hand(target(REMOVED_BY_THIS & IN_REMOVED_ZONE))),
        ],
    ),
    item(
        "Variable Pulse Lightning Capacitor",
        "TOF-182",
        cost=4,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            when(plays(ABILITY), may(add_counters("overload"))),
            power(
                2,
                ACTIVATE,
                destroy(THIS),
                effect=destroy((ABILITY | ALLY | EQUIPMENT) & with_cost(at_most(counters("overload")))),
                only=YOUR_TURN,
            ),
        ],
    ),
]

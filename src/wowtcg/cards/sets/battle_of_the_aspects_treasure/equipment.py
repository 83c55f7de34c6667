"""Battle of the Aspects Treasure: equipment."""

from wowtcg.cards.sets.aftermath_shared import EMPTY_HANDED, cant_ready_next_turn, none_left
from wowtcg.powers import *

declare_tags("Dragon Soul")


CARDS = [
    armor(
        "Blackfang Battleweave Tunic",
        "BAT-60",
        cost=2,
        defense=1,
        classes=ROGUE,
        tags=("Leather", "Chest (1)"),
        powers=[when(discards(CARD, OPPONENT), deal(2, NATURE, hero_of(THE_OTHER)))],
    ),
    armor(
        "Blackhorn's Mighty Bulwark",
        "BAT-61",
        cost=4,
        defense=5,
        classes=WARRIOR,
        tags=("Shield", "Off-Hand (1)"),
        powers=[when(start_of_turn(PLAYER), ready(THIS))],
    ),
    armor(
        "Cowl of Dying Light",
        "BAT-62",
        cost=3,
        defense=1,
        classes=PRIEST,
        tags=("Cloth", "Head (1)"),
        powers=[when(enters_play(), to_hand(target(with_least((ABILITY | ALLY | EQUIPMENT) & OPPOSING, cost_of(IT)))))],
    ),
    armor(
        "Deep Earth Mantle",
        "BAT-63",
        cost=4,
        defense=1,
        classes=DRUID,
        tags=("Leather", "Shoulder (1)"),
        powers=[when(plays(ABILITY), heal(cost_of(THAT), YOUR_HERO))],
    ),
    armor(
        "Necrotic Boneplate Gauntlets",
        "BAT-64",
        cost=1,
        defense=0,
        classes=DEATH_KNIGHT,
        tags=("Plate", "Hands (1)"),
        powers=[when(is_destroyed(ALLY), may(add_counters("+1 DEF")))],
    ),
    armor(
        "Timepiece of the Bronze Flight",
        "BAT-65",
        cost=5,
        defense=3,
        classes=PALADIN,
        tags=("Shield", "Off-Hand (1)"),
        powers=[
            when(
                enters_play(),
                deal(defense_of(both(THIS, ARMOR & OTHER & YOURS)), HOLY, target(ALLY), unpreventable=True),
            )
        ],
    ),
    item(
        "The Dragon Soul",
        "BAT-66",
        cost=3,
        tags=("Dragon Soul (1)",),
        powers=[
            power(ACTIVATE, effect=add_counters("aspect")),
            power(ACTIVATE, remove_counters("aspect", 3), effect=destroy(target(~HERO)), only=YOUR_TURN),
        ],
    ),
    weapon(
        "Ataraxis, Cudgel of the Warmaster",
        "BAT-67",
        cost=4,
        atk=7,
        strike_cost=5,
        deals=MELEE,
        classes=WARRIOR,
        tags=("Two-Handed", "Mace", "Melee (1)"),
        powers=[has(WEAPON & OPPOSING, strikes_for_more(3))],
    ),
    weapon(
        "Fangs of the Father",
        "BAT-68",
        cost=5,
        atk=4,
        strike_cost=2,
        deals=MELEE,
        classes=ROGUE,
        tags=("Two-Handed", "Dagger", "Melee (1)"),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO & OPPOSING, damage(combat=True, with_=THIS)),
                choose_one(
                    by(controller_of(THAT), discard(2, random=True)),
                    [exhaust(target(ALLY, up_to=2)), cant_ready_next_turn(TARGET)],
                    search(tagged("Poison"), reveal(FOUND), to_hand(FOUND), up_to=2),
                ),
            )
        ],
    ),
    weapon(
        "Gurthalak, Voice of the Deeps",
        "BAT-69",
        cost=3,
        atk=3,
        strike_cost=3,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Two-Handed", "Sword", "Melee (1)"),
        powers=[has(THIS, stats(2), strikes_for_less(2), while_=EMPTY_HANDED)],
    ),
    weapon(
        "Maw of the Dragonlord",
        "BAT-70",
        cost=6,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Mace", "Melee (1)"),
        powers=[costs_less(per(1, QUEST & YOURS)), when(completes(), heal(4, YOUR_HERO))],
    ),
    weapon(
        "No'Kaled, the Elements of Death",
        "BAT-71",
        cost=3,
        atk=5,
        strike_cost=5,
        deals=MELEE,
        classes=SHAMAN,
        tags=("Axe", "Melee (1)"),
        powers=[when(strikes_with(), add_counters("surge")), has(ALLY & YOURS, stats(per(2, counters("surge"))))],
    ),
    weapon(
        "Souldrinker",
        "BAT-72",
        cost=3,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | ROGUE | WARRIOR,
        tags=("Sword", "Melee (1)"),
        powers=[
            when(
                deals_damage(HERO & tagged("Monster"), kind=damage(combat=True, with_=THIS)),
                heal(THAT_MUCH, THE_OTHER, by=THE_OTHER),
                add_counters("+1 ATK"),
            )
        ],
    ),
    weapon(
        "Ti'tahk, the Steps of Time",
        "BAT-73",
        cost=5,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=MAGE,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[
            has(
                YOUR_HERO,
                deals_more(3, damage(with_=ABILITY)),
                while_=not_(happened(deals_damage(YOUR_HERO, kind=damage(with_=ABILITY)))),
            )
        ],
    ),
    weapon(
        "Visage of the Destroyer",
        "BAT-74",
        cost=7,
        atk=1,
        strike_cost=5,
        deals=SHADOW,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[
            when(enters_play(), may(remove_from_game(target(ALLY)), then=heal(atk_of(TARGET), YOUR_HERO))),
            when(leaves_play(), put_into_play(REMOVED_BY_THIS & IN_REMOVED_ZONE, for_owner=True)),
        ],
    ),
    weapon(
        "Vishanka, Jaws of the Earth",
        "BAT-75",
        cost=7,
        atk=0,
        strike_cost=0,
        deals=RANGED,
        classes=HUNTER,
        tags=("Bow", "Ranged (1)"),
        powers=[
            LONG_RANGE,
            as_(enters_play(), add_counters("+1 ATK", 5)),
            when(start_of_turn(), remove_counters("+1 ATK"), if_(none_left("+1 ATK"), destroy(THIS))),
        ],
    ),
]

"""Tomb of the Forgotten: weapons."""

from wowtcg.cards.sets.aftermath_shared import ENCHANTED, HUGE, was_dealt
from wowtcg.powers import *

declare_tags("Flame Cat")


CARDS = [
    weapon(
        "Barim's Main Gauche",
        "TOF-183",
        cost=5,
        atk=1,
        strike_cost=0,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Dagger", "Melee (1)"),
        powers=[stats(per(3, ALLY & YOURS & HUGE))],
    ),
    weapon(
        "Biting Wind",
        "TOF-184",
        cost=4,
        atk=1,
        strike_cost=3,
        deals=FROST,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Dagger", "Melee (1)"),
        powers=[
            power(
                3,
                ACTIVATE,
                effect=[deal(1, FROST, target(CHARACTER)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_PROTECT)],
            )
        ],
    ),
    weapon(
        "Fandral's Flamescythe",
        "TOF-185",
        cost=3,
        atk=1,
        strike_cost=1,
        deals=FIRE,
        classes=DRUID | HUNTER,
        tags=("Two-Handed", "Polearm", "Melee (1)"),
        powers=[when(enters_play(), create(token("Flame Cat", atk=2, health=2, deals=FIRE, faction=MONSTER)))],
    ),
    weapon(
        "Feeding Frenzy",
        "TOF-186",
        cost=2,
        atk=3,
        strike_cost=0,
        deals=MELEE,
        classes=ROGUE,
        tags=("Dagger", "Melee (1)"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD),
            when(start_of_turn(), unless(remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD)), destroy(THIS))),
        ],
    ),
    weapon(
        "Hammer of Sparks",
        "TOF-187",
        cost=4,
        atk=2,
        strike_cost=2,
        deals=FIRE,
        classes=DEATH_KNIGHT | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Mace", "Melee (1)"),
        powers=[when(end_of_turn(), deal(per(2, ALLY & YOURS & HUGE), FIRE, target(HERO)))],
    ),
    weapon(
        "Ko'gun, Hammer of the Firelord",
        "TOF-188",
        cost=5,
        atk=1,
        strike_cost=3,
        deals=FIRE,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Mace", "Melee (1)"),
        powers=[
            power(
                ACTIVATE,
                effect=create(token("Fire Elemental", atk=2, health=1, deals=FIRE, variant="plain"), 3),
                only=there_is(HERO & OPPOSING & where(was_dealt(IT, 6))),
            )
        ],
    ),
    weapon(
        "Lava Bolt Crossbow",
        "TOF-189",
        cost=5,
        atk=2,
        strike_cost=2,
        deals=RANGED,
        classes=HUNTER | ROGUE,
        tags=("Crossbow", "Ranged (1)"),
        powers=[LONG_RANGE],
    ),
    weapon(
        "Obsidium Cleaver",
        "TOF-190",
        cost=2,
        atk=2,
        strike_cost=3,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Axe", "Melee (1)"),
        powers=[has(THIS, strikes_for_less(3), while_=there_is(ALLY & YOURS & ENCHANTED))],
    ),
    weapon(
        "Overpowered Chicken Splitter",
        "TOF-191",
        cost=4,
        atk=3,
        strike_cost=4,
        deals=RANGED,
        classes=HUNTER | ROGUE,
        tags=("Bow", "Ranged (1)"),
        powers=[when(enters_play(), this_turn(THIS, strikes_for_less(4)))],
    ),
    weapon(
        "Ruthless Gladiator's Decapitator",
        "TOF-192",
        cost=7,
        atk=0,
        strike_cost=1,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Two-Handed", "Axe", "Melee (1)"),
        powers=[
            when(
                strikes_with(),
                may(remove_from_game(target(ALLY & IN_GRAVEYARD)), then=this_turn(THIS, stats(atk_of(REMOVED)))),
            )
        ],
    ),
    weapon(
        "Scepter of Power",
        "TOF-193",
        cost=2,
        atk=1,
        strike_cost=2,
        deals=MELEE,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Mace", "Melee (1)"),
        powers=[
            power(exhaust(choose(ALLY & YOURS)), effect=add_counters("tone")),
            has(THIS, HARMONIZE, while_=compare(counters("tone"), at_least(4))),
        ],
    ),
    weapon(
        "Spire of Scarlet Pain",
        "TOF-194",
        cost=6,
        atk=1,
        strike_cost=5,
        deals=FIRE,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[
            power(2, ACTIVATE, effect=deal(per(1, ALLY & YOURS), FIRE, target(CHARACTER)), only=YOUR_TURN),
            when(becomes_exhausted(ALLY & YOURS), may(ready(THIS))),
        ],
    ),
    weapon(
        "Zoid's Firelit Greatsword",
        "TOF-195",
        cost=1,
        atk=0,
        strike_cost=3,
        deals=FIRE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Two-Handed", "Sword", "Melee (1)"),
        powers=[
            power(exhaust(choose(ALLY & YOURS)), effect=add_counters("charge")),
            has(THIS, stats(6), while_=compare(counters("charge"), at_least(6))),
        ],
    ),
]

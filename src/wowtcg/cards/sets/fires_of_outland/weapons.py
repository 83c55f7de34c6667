"""Fires of Outland: weapons."""

from wowtcg.powers import *

CARDS = [
    weapon(
        "Greatsword of Forlorn Visions",
        "FOO-213",
        cost=5,
        atk=3,
        strike_cost=1,
        deals=MELEE,
        classes=PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Sword"),
        powers=[
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=THIS)), add_counters("+1 DEF", 1, ARMOR & YOURS)
            )
        ],
    ),
    weapon(
        "Hammer of the Grand Crusader",
        "FOO-214",
        cost=4,
        atk=2,
        strike_cost=2,
        deals=MELEE,
        classes=DRUID | PALADIN,
        tags=("Two-Handed", "Melee (1)", "Mace"),
        powers=[has(THIS, stats(2), strikes_for_less(2), while_=is_(YOUR_HERO, UNDAMAGED))],
    ),
    weapon(
        "Latro's Shifting Sword",
        "FOO-215",
        cost=4,
        atk=3,
        strike_cost=2,
        deals=MELEE,
        classes=HUNTER | ROGUE | WARRIOR,
        tags=("Melee (1)", "Sword"),
        powers=[has(YOUR_HERO, DUAL_WIELD), has(tagged("Sword") & YOURS & OTHER, strikes_for_less(2))],
    ),
    weapon(
        "Masterwork Stormhammer",
        "FOO-216",
        cost=3,
        atk=3,
        strike_cost=2,
        deals=MELEE,
        classes=PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Mace"),
        powers=[power(5, ACTIVATE, effect=deal(1, NATURE, target(CHARACTER, up_to=3)))],
    ),
    weapon(
        "Reaver of the Infinites",
        "FOO-217",
        cost=6,
        atk=2,
        strike_cost=0,
        deals=MELEE,
        classes=HUNTER | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Axe"),
        powers=[power(15, effect=this_turn(THIS, stats(ALL)))],
    ),
    weapon(
        "Serpentcrest Life-Staff",
        "FOO-218",
        cost=2,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=DRUID | PRIEST | SHAMAN,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[power(1, discard(1), effect=heal(2, target(CHARACTER)))],
    ),
    weapon(
        "Sonic Spear",
        "FOO-219",
        cost=5,
        atk=4,
        strike_cost=2,
        deals=MELEE,
        classes=HUNTER | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Polearm"),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO, damage(combat=True, with_=THIS)),
                by(controller_of(THAT), destroy(choose(EQUIPMENT & YOURS))),
            )
        ],
    ),
    weapon(
        "Staff of the Ruins",
        "FOO-220",
        cost=2,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            power(
                ACTIVATE,
                effect=next_time_this_turn(
                    YOU, pays_less_to_play(per(1, IN_YOUR_GRAVEYARD & same_name_as(THE_CARD_PLAYED)), ABILITY)
                ),
            )
        ],
    ),
    weapon(
        "Stellaris",
        "FOO-221",
        cost=2,
        atk=3,
        strike_cost=2,
        deals=MELEE,
        classes=HUNTER | PALADIN | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Axe"),
        powers=[power(exhaust(choose(ALLY & YOURS)), effect=next_time_this_turn(THIS, strikes_for_less(1)))],
    ),
    weapon(
        "Sunfury Bow of the Phoenix",
        "FOO-222",
        cost=4,
        atk=2,
        strike_cost=2,
        deals=RANGED,
        classes=HUNTER | ROGUE | WARRIOR,
        tags=("Ranged (1)", "Bow"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            power(ACTIVATE, effect=deal(1, RANGED, target(HERO))),
        ],
    ),
    weapon(
        "Sword of a Thousand Truths",
        "FOO-223",
        cost=8,
        atk=5,
        strike_cost=4,
        deals=MELEE,
        classes=PALADIN | ROGUE | WARRIOR,
        tags=("Melee (1)", "Sword"),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO, damage(combat=True, with_=THIS)),
                by(controller_of(THAT), discard(IN_YOUR_HAND)),
            )
        ],
    ),
    weapon(
        "Telescopic Sharprifle",
        "FOO-224",
        cost=3,
        atk=3,
        strike_cost=2,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Gun"),
        powers=[power(1, effect=delayed(when(strikes_with(), this_turn(YOUR_HERO, LONG_RANGE))))],
    ),
    weapon(
        "Timeslicer",
        "FOO-225",
        cost=3,
        atk=1,
        deals=MELEE,
        classes=HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Dagger"),
        strike_cost=0,
        powers=[has(YOUR_HERO, DUAL_WIELD)],
    ),
    weapon(
        "Warp Splinter's Thorn",
        "FOO-226",
        cost=2,
        atk=2,
        strike_cost=2,
        deals=MELEE,
        classes=HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Melee (1)", "Dagger"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD),
            power(1, destroy(choose(tagged("Dagger") & YOURS)), effect=deal(2, RANGED, target(ALLY))),
        ],
    ),
]

"""Icecrown: weapons."""

from wowtcg.powers import *

CARDS = [
    weapon(
        "Avalanche",
        "ICE-189",
        cost=5,
        atk=4,
        strike_cost=2,
        deals=FROST,
        classes=HUNTER,
        tags=("Ranged (1)", "Bow"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            when(
                deals_damage(YOUR_HERO, HERO, damage(combat=True, with_=THIS)),
                deal(THAT_MUCH, FROST, target(ALLY & of(THAT))),
            ),
        ],
    ),
    weapon(
        "Black Ice",
        "ICE-190",
        cost=3,
        atk=1,
        strike_cost=1,
        deals=FROST,
        classes=DEATH_KNIGHT | HUNTER | PALADIN,
        tags=("Two-Handed", "Melee (1)", "Polearm"),
        powers=[
            when(
                provided(strikes_with(), OPPONENTS_TURN),
                may(deal(1, FROST, target(CHARACTER)), then=this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)),
            )
        ],
    ),
    weapon(
        "Chilly Slobberknocker",
        "ICE-191",
        cost=3,
        atk=1,
        strike_cost=5,
        deals=FROST,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            as_(
                enters_play(),
                choose_damage_type(),
                lasting(THIS, has(CHARACTER, takes_more(1, damage(CHOSEN_TYPE)))),
                choose_damage_type(),
                lasting(THIS, has(anywhere(CARD), deals_less(1, damage(CHOSEN_TYPE)))),
            )
        ],
    ),
    weapon(
        "Hailstorm",
        "ICE-192",
        cost=3,
        atk=3,
        strike_cost=2,
        deals=FROST,
        classes=DEATH_KNIGHT | ROGUE | WARRIOR,
        tags=("Melee (1)", "Sword"),
        powers=[
            power(1, remove_from_game(choose(IN_YOUR_GRAVEYARD, 5)), effect=deal(1, FROST, CHARACTER & OPPOSING)),
            death_rattle(deal(1, FROST, CHARACTER & OPPOSING)),
        ],
    ),
    weapon(
        "Iceshrieker's Touch",
        "ICE-193",
        cost=3,
        atk=1,
        strike_cost=1,
        deals=FROST,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Ranged (1)", "Wand"),
        powers=[
            when(
                is_turned(HERO & YOURS & FACE_DOWN),
                deal(1, FROST, CHARACTER & OPPOSING),
                this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_EXHAUST),
            ),
            death_rattle(by(PLAYER, turn_face_up(YOUR_HERO))),
        ],
    ),
    weapon(
        "Journey's End",
        "ICE-194",
        cost=2,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=DRUID | HUNTER,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            for_hero(
                "Druid",
                power(
                    1,
                    ACTIVATE,
                    destroy(choose(RESOURCE & YOURS)),
                    effect=this_turn(tagged("Druid") & YOURS, assault(2), STEALTH),
                ),
            ),
            for_hero(
                "Hunter",
                power(
                    1,
                    ACTIVATE,
                    destroy(choose(RESOURCE & YOURS)),
                    effect=this_turn(tagged("Hunter") & YOURS, assault(2), LONG_RANGE),
                ),
            ),
        ],
    ),
    weapon(
        "Kel'Thuzad's Reach",
        "ICE-195",
        cost=4,
        atk=3,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Melee (1)", "Fist"),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO, damage(combat=True, with_=THIS)),
                may(destroy(THIS), then=put_into_play(target(ALLY & IN_GRAVEYARD & OPPOSING))),
            )
        ],
    ),
    weapon(
        "Kingsbane",
        "ICE-196",
        cost=4,
        atk=2,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE,
        tags=("Melee (1)", "Dagger"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD),
            has(THIS, assault(x_is(atk_of(CHARACTER & DEFENDING))), while_=is_(YOUR_HERO, ATTACKING)),
        ],
    ),
    weapon(
        "Nesingwary 4000",
        "ICE-197",
        cost=1,
        atk=1,
        strike_cost=2,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Gun"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            has(
                THIS,
                stats_become(4000),
                while_=there_is(
                    ALLY
                    & IN_GRAVEYARD
                    & OPPOSING
                    & where(there_is(ALLY & IN_GRAVEYARD & of(IT) & same_name_as(IT), at_least(4)))
                ),
            ),
        ],
    ),
    weapon(
        "Spinning Fate",
        "ICE-198",
        cost=1,
        atk=0,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE | WARRIOR,
        tags=("Ranged (1)", "Shuriken"),
        powers=[
            THROWN,
            when(
                strikes_with(), to_graveyard(top(1, target(OPPONENT))), this_combat(THIS, assault(x_is(cost_of(PUT))))
            ),
        ],
    ),
    weapon(
        "Stormstrike Mace",
        "ICE-199",
        cost=1,
        atk=3,
        strike_cost=3,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Melee (1)", "Mace"),
        powers=[
            has(
                THIS,
                death_rattle(exhaust(target(CHARACTER))),
                while_=is_(YOUR_HERO, with_trait("Rogue")),
                from_zone=EVERYWHERE,
            ),
            has(
                THIS,
                death_rattle(ready(target(CHARACTER))),
                while_=is_(YOUR_HERO, with_trait("Shaman")),
                from_zone=EVERYWHERE,
            ),
        ],
    ),
    weapon(
        "Stormtip",
        "ICE-200",
        cost=3,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Melee (1)", "Dagger"),
        powers=[
            when(plays(), may(pay(1), then=add_counters("surge"))),
            power(
                2,
                exhaust(YOUR_HERO),
                remove_counters("surge", ALL),
                effect=deal(per(1, COUNTERS_REMOVED), FROST, target(CHARACTER)),
            ),
        ],
    ),
    weapon(
        "Val'anyr, Hammer of Ancient Kings",
        "ICE-201",
        cost=4,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Melee (1)", "Mace"),
        powers=[when(end_of_turn(), heal(ALL, ALLY & YOURS), heal(DAMAGE_HEALED, YOUR_HERO))],
    ),
    weapon(
        "Voldrethar, Dark Blade of Oblivion",
        "ICE-202",
        cost=6,
        atk=8,
        strike_cost=5,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Sword"),
        powers=[has(THIS, strikes_for_less(5), while_=there_is(same_name_as(THIS) & IN_YOUR_GRAVEYARD))],
    ),
]

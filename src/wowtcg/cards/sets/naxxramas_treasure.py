"""Naxxramas Treasure."""

from wowtcg.cards.sets.manifested_pain import CREATE_LIKENESS
from wowtcg.powers import *

CARDS = [
    armor(
        "Cincture of Polarity",
        "NXT-11",
        cost=1,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Waist (1)", "Cloth"),
        powers=[has(CHARACTER & YOURS, stats(health=2), while_=there_is(CHARACTER & YOURS, EVEN))],
    ),
    armor(
        "Cover of Silence",
        "NXT-12",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Head (1)", "Leather"),
        powers=[has(YOUR_HERO, STEALTH), has(OPPONENT, cant_play(), while_=YOUR_TURN)],
    ),
    armor(
        "Faerlina's Madness",
        "NXT-13",
        cost=1,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Head (1)", "Cloth"),
        powers=[
            power(
                ACTIVATE,
                turn_face_down(choose(RESOURCE & YOURS)),
                effect=turn_face_down(target(RESOURCE & OPPOSING)),
                only=YOUR_TURN,
            )
        ],
    ),
    armor(
        "Footwraps of Vile Deceit",
        "NXT-14",
        cost=4,
        defense=2,
        classes=DRUID | ROGUE,
        tags=("Feet (1)", "Leather"),
        powers=[when(enters_play(), gain_control(target(EQUIPMENT & OPPOSING), as_long_as=remains(THIS, YOURS)))],
    ),
    armor(
        "Girdle of Razuvious",
        "NXT-15",
        cost=5,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Waist (1)", "Plate"),
        powers=[
            when(
                enters_play(),
                search(
                    WEAPON & with_cost(at_most(count(RESOURCE & YOURS))),
                    put_damage(cost_of(FOUND), YOUR_HERO),
                    put_into_play(FOUND),
                ),
            )
        ],
    ),
    armor(
        "Gloves of Calculated Risk",
        "NXT-16",
        cost=3,
        defense=3,
        classes=HUNTER | SHAMAN,
        tags=("Hands (1)", "Mail"),
        powers=[
            has(YOU, pays_less_to_play(1, EQUIPMENT, 1)),
            has(WEAPON & YOURS, stats(1)),
            has(ARMOR & YOURS & OTHER, stats(defense=1)),
            when(is_destroyed(), destroy(EQUIPMENT & YOURS)),
        ],
    ),
    armor(
        "Riveted Abomination Leggings",
        "NXT-17",
        cost=5,
        defense=4,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Legs (1)", "Plate"),
        powers=[has(CHARACTER & YOURS, assault(2), CONSPICUOUS)],
    ),
    armor(
        "Scourgeborne Battlegear",
        "NXT-18",
        cost=7,
        defense=7,
        classes=DEATH_KNIGHT,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Plate"),
        powers=[
            when(
                end_of_turn(),
                may(remove_from_game(target(ALLY & IN_GRAVEYARD)), then=create(token("Ghoul", atk=3, health=3))),
            ),
            power(ACTIVATE, effect=[deal(3, SHADOW, target(CHARACTER)), ready(choose(tagged("Ghoul") & YOURS))]),
        ],
    ),
    armor(
        "Torn Web Wrapping",
        "NXT-19",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Waist (1)", "Mail"),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=[
                    reveal(choose(RESOURCE & YOURS & FACE_DOWN, random=True)),
                    attempt(turn_face_up(REVEALED), otherwise=to_hand(REVEALED)),
                ],
            )
        ],
    ),
    armor(
        "Voice of Reason",
        "NXT-20",
        cost=3,
        defense=2,
        classes=PALADIN | SHAMAN,
        tags=("Off-Hand (1)", "Shield"),
        powers=[
            has(YOUR_HERO, mend(per(2, over(damage_on(YOUR_HERO), 5)))),
            has(YOUR_HERO, PROTECTOR, while_=not_(there_is(ALLY & YOURS & DAMAGED))),
        ],
    ),
    armor(
        "Wall of Terror",
        "NXT-21",
        cost=6,
        defense=3,
        classes=PALADIN | WARRIOR,
        tags=("Off-Hand (1)", "Shield"),
        powers=[when(enters_play(), to_hand((ABILITY | ALLY | EQUIPMENT) & OTHER))],
    ),
    item(
        "Bandit's Insignia",
        "NXT-22",
        cost=4,
        classes=DRUID | ROGUE,
        tags=("Trinket (2)",),
        powers=[
            power(
                ACTIVATE,
                effect=by(target(OPPONENT), to_resource_row(choose(IN_YOUR_HAND), exhausted=True)),
                only=YOUR_TURN,
            )
        ],
    ),
    item(
        "Dying Curse",
        "NXT-23",
        cost=1,
        classes=DRUID | PRIEST | WARLOCK,
        tags=("Trinket (2)",),
        powers=[power(1, ACTIVATE, effect=attempt(destroy(target(ATTACHED)), then=by(controller_of(TARGET), draw(1))))],
    ),
    item(
        "Icy Blast Amulet",
        "NXT-24",
        cost=2,
        classes=DEATH_KNIGHT | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Neck (1)",),
        powers=[
            when(
                provided(is_dealt_damage(YOUR_HERO), OPPONENTS_TURN),
                may(pay(1), then=deal(1, FROST, target(CHARACTER))),
            )
        ],
    ),
    item(
        "Signet of Manifested Pain",
        "NXT-25",
        cost=2,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[when(start_of_turn(), may(put_damage(2, YOUR_HERO), then=CREATE_LIKENESS))],
    ),
    item(
        "Strong-Handed Ring",
        "NXT-26",
        cost=5,
        classes=DEATH_KNIGHT | HUNTER | PALADIN | ROGUE | WARRIOR,
        tags=("Ring (2)",),
        powers=[has(YOUR_HERO, assault(5), while_=there_is(IN_YOUR_HAND, at_least(5)))],
    ),
    item(
        "Urn of Lost Memories",
        "NXT-27",
        cost=2,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[
            power(
                ACTIVATE,
                destroy(choose((ABILITY | EQUIPMENT) & YOURS & with_cost(exactly(X)))),
                effect=put_into_play(target(ALLY & IN_YOUR_GRAVEYARD & with_cost(at_most(X)))),
                only=YOUR_TURN,
            )
        ],
    ),
    weapon(
        "Arrowsong",
        "NXT-28",
        cost=3,
        atk=3,
        strike_cost=3,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Bow"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            when(draws(), add_counters("verse")),
            power(remove_counters("verse", 3), effect=next_time_this_turn(THIS, strikes_for_less(3))),
        ],
    ),
    # Errata: the hero will do.
    weapon(
        "Betrayer of Humanity",
        "NXT-29",
        cost=6,
        atk=10,
        strike_cost=1,
        deals=MELEE,
        classes=DEATH_KNIGHT | SHAMAN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Axe"),
        powers=[additional_cost(destroy(choose(ALLY & YOURS & tagged("Human", "Orc"))))],
    ),
    weapon(
        "Calamity's Grasp",
        "NXT-30",
        cost=4,
        instant=True,
        atk=2,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Melee (1)", "Fist"),
        powers=[
            when(
                enters_play(),
                choose_kind(ABILITY, ALLY, EQUIPMENT),
                may(
                    discard(choose(IN_YOUR_HAND & OF_CHOSEN_KIND)),
                    then=if_(is_(target(CARD), OF_CHOSEN_KIND), destroy(TARGET)),
                ),
            )
        ],
    ),
    weapon(
        "Cryptfiend's Bite",
        "NXT-31",
        cost=3,
        atk=2,
        strike_cost=1,
        deals=MELEE,
        classes=DEATH_KNIGHT | HUNTER | PALADIN,
        tags=("Two-Handed", "Melee (1)", "Polearm"),
        powers=[when(provided(strikes_with(), OPPONENTS_TURN), create(token("Scarab", atk=1, health=1), 2))],
    ),
    weapon(
        "Damnation",
        "NXT-32",
        cost=4,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[has(anywhere(OPPOSING), death_rattle(deal(1, SHADOW, YOUR_HERO, by=YOUR_HERO)))],
    ),
    weapon(
        "Envoy of Mortality",
        "NXT-33",
        cost=2,
        atk=4,
        strike_cost=1,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Gun"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            when(
                deals_damage(YOUR_HERO, kind=damage(with_=THIS)), deal(THAT_MUCH, RANGED, target(CHARACTER & FRIENDLY))
            ),
        ],
    ),
    weapon(
        "Last Laugh",
        "NXT-34",
        cost=5,
        atk=8,
        strike_cost=3,
        deals=MELEE,
        classes=DEATH_KNIGHT | WARRIOR,
        tags=("Melee (1)", "Axe"),
        powers=[
            when(
                enters_play(), keep(YOU), by(target(OPPONENT), lasting(THIS, YOU_CONTROL, ends_when=turn_begins(KEPT)))
            )
        ],
    ),
    weapon(
        "Plague Igniter",
        "NXT-35",
        cost=3,
        atk=1,
        strike_cost=1,
        deals=SHADOW,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Ranged (1)", "Wand"),
        powers=[when(deals_damage(YOUR_HERO, HERO, damage(SHADOW)), this_turn(ALLY & of(THAT), stats(health=-1)))],
    ),
    weapon(
        "Sinister Revenge",
        "NXT-36",
        cost=2,
        atk=1,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE,
        tags=("Melee (1)", "Dagger"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD),
            when(enters_play(), add_counters("+1 ATK", x_is(atk_of(choose(WEAPON & YOURS & tagged("Melee") & OTHER))))),
        ],
    ),
    weapon(
        "Split Greathammer",
        "NXT-37",
        cost=4,
        atk=4,
        strike_cost=2,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | ROGUE | SHAMAN,
        tags=("Melee (1)", "Mace"),
        powers=[
            has(
                YOUR_HERO,
                if_would_deal(
                    may(divide_it(choose(CHARACTER & OPPOSING))), kind=damage(combat=True, with_=THIS), to=HERO
                ),
            )
        ],
    ),
    weapon(
        "The Turning Tide",
        "NXT-38",
        cost=3,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=MAGE | PALADIN | WARLOCK,
        tags=("Melee (1)", "Sword"),
        powers=[
            has(
                YOU,
                pays_less_to_play(2, ALLY),
                while_=there_is(OPPONENT & where(compare(count(ALLY & of(IT)), more_than(count(ALLY & YOURS))))),
            )
        ],
    ),
    weapon(
        "The Undeath Carrier",
        "NXT-39",
        cost=5,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DRUID | HUNTER,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            when(
                is_destroyed(ALLY & YOURS & ~tagged("Undead")),
                put_into_play(moved(THAT)),
                lasting(PUT, also_tagged("Undead")),
            )
        ],
    ),
    weapon(
        "Widow's Fury",
        "NXT-40",
        cost=2,
        atk=3,
        strike_cost=2,
        deals=MELEE,
        classes=DEATH_KNIGHT | ROGUE | WARRIOR,
        tags=("Melee (1)", "Sword"),
        powers=[has(THIS, stats(3), while_=happened(is_destroyed(ALLY & YOURS)))],
    ),
]

"""Black Temple Treasure."""

from wowtcg.powers import *

CARDS = [
    master_hero(
        "Illidan Stormrage",
        "BTT-1",
        cost=11,
        atk=5,
        health=35,
        deals=MELEE,
        tags=("Night Elf", "Demon", "Traitor", "Demonhunter"),
        requires=("Traitor",),
        unplayable=COLLECTION,
    ),
    armor(
        "Cursed Vision of Sargeras",
        "BTT-2",
        cost=3,
        defense=2,
        classes=DRUID | ROGUE,
        tags=("Head (1)", "Leather"),
        powers=[power(ACTIVATE, effect=if_(happened(completes()), turn_face_down(target(RESOURCE))))],
    ),
    item(
        "Blessed Medallion of Karabor",
        "BTT-3",
        cost=8,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Neck (1)",),
        powers=[
            power(
                remove_from_game(THIS),
                effect=move_to_the_right_of(choose(PLAYER & FRIENDLY & other_than(YOU))),
                only=YOUR_TURN,
            )
        ],
    ),
    item(
        "Memento of Tyrande",
        "BTT-4",
        cost=3,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            when(
                is_destroyed(ALLY & ~TOKEN),
                by(controller_of(THAT), may(create(token("Spirit", atk=1, health=1, deals=HOLY)))),
            )
        ],
    ),
    item(
        "The Skull of Gul'dan",
        "BTT-5",
        cost=2,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            power(
                ACTIVATE,
                effect=next_time_this_turn(
                    YOU,
                    pays_less_to_play(2, WITH_X_COST),
                    pays_less_to_use(2, WITH_X_COST),
                    pays_less_to_complete(2, WITH_X_COST),
                ),
            )
        ],
    ),
    # A Ring, by the official card reference.
    item(
        "Stormrage Signet Ring",
        "BTT-6",
        cost=4,
        classes=DRUID | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[power(2, ACTIVATE, effect=to_hand(target(EQUIPMENT)), only=YOUR_TURN)],
    ),
    weapon(
        "Black Bow of the Betrayer",
        "BTT-7",
        cost=4,
        atk=4,
        strike_cost=4,
        deals=RANGED,
        classes=HUNTER | ROGUE | WARRIOR,
        tags=("Ranged (1)", "Bow"),
        powers=[
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            for_hero(
                "Hunter",
                when(is_dealt_damage(ALLY, damage(combat=True, with_=THIS)), ready(choose(RESOURCE & YOURS, up_to=4))),
            ),
        ],
    ),
    weapon(
        "Warglaive of Azzinoth, Left Hand of the Betrayer",
        "BTT-8",
        cost=5,
        atk=3,
        strike_cost=0,
        deals=MELEE,
        classes=ROGUE | WARRIOR,
        tags=("Melee (1)", "Warglaive", "Sword", "Unique"),
        powers=[
            has(YOUR_HERO, DUAL_WIELD, while_=there_is(OTHER & tagged("Warglaive") & YOURS)),
            when(
                leaves_play(),
                create(
                    token(
                        "Demon",
                        atk=3,
                        health=3,
                        powers=[FEROCITY],
                        name="Flame of Azzinoth",
                        deals=FIRE,
                        variant="with Ferocity",
                    )
                ),
            ),
        ],
    ),
    weapon(
        "Warglaive of Azzinoth, Right Hand of the Betrayer",
        "BTT-9",
        cost=4,
        atk=3,
        strike_cost=1,
        deals=MELEE,
        classes=ROGUE | WARRIOR,
        tags=("Melee (1)", "Warglaive", "Sword", "Unique"),
        powers=[
            when(strikes_with(), ready(choose(YOURS & OTHER & tagged("Warglaive")))),
            when(
                leaves_play(),
                create(
                    token(
                        "Demon",
                        atk=3,
                        health=3,
                        powers=[PROTECTOR],
                        name="Flame of Azzinoth",
                        deals=FIRE,
                        variant="with Protector",
                    )
                ),
            ),
        ],
    ),
    weapon(
        "Zhar'doom, Greatstaff of the Devourer",
        "BTT-10",
        cost=3,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            power(
                1,
                exhaust(YOUR_HERO),
                remove_from_game(choose(ABILITY & IN_YOUR_GRAVEYARD, 3)),
                effect=[deal(3, SHADOW, target(CHARACTER)), heal(3, YOUR_HERO)],
            )
        ],
    ),
    quest("Entry into the Black Temple", "BTT-11", pay=5, reward=draw(per(1, different(Aspect.CLASS, ALLY & YOURS)))),
    quest(
        "The Fall of the Betrayer",
        "BTT-12",
        pay=2,
        reward=if_(
            is_(
                target(HERO & OPPOSING),
                with_stat(Stat.PRINTED_HEALTH, more_than(stat_of(Stat.PRINTED_HEALTH, YOUR_HERO))),
            ),
            draw(1),
        ),
    ),
]

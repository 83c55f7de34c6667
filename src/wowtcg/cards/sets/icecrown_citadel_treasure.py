"""Assault on Icecrown Citadel Treasure."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Favor of Acherus",
        "ICT-1",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        ongoing=[has((ALLY | WEAPON) & YOURS, assault(per(1, tagged("Disease") & attached_to(HERO & OPPOSING))))],
    ),
    ability(
        "Path of Life",
        "ICT-2",
        cost=2,
        classes=DRUID,
        talents=("Restoration",),
        effect=to_resource_row(target(ALLY & IN_GRAVEYARD), exhausted=True, for_owner=True),
    ),
    ability(
        "Serpent's Nest",
        "ICT-3",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        ongoing=[
            when(
                provided(enters_play((ABILITY | ALLY | EQUIPMENT) & OPPOSING), turn_of(controller_of(THAT))),
                may(create(token("Snake", atk=1, health=1, deals=NATURE))),
            )
        ],
    ),
    ability(
        "Nexus Link",
        "ICT-4",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[
            when(plays(tagged("Fire") | of_damage_type(FIRE), PLAYER & FRIENDLY), may(deal(1, FIRE, target(HERO)))),
            when(plays(tagged("Frost") | of_damage_type(FROST), PLAYER & FRIENDLY), may(deal(1, FROST, target(ALLY)))),
        ],
    ),
    ability(
        "Grace of the Lightbringer",
        "ICT-5",
        cost=2,
        classes=PALADIN,
        talents=("Holy",),
        ongoing=[has(HERO & FRIENDLY, deals_more(1, damage(HOLY | MELEE)))],
    ),
    ability(
        "Mental Focus",
        "ICT-6",
        cost=3,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=[has(PLAYER & FRIENDLY, pays_less_to_play(1, minimum=1))],
    ),
    ability(
        "Assassin's Game",
        "ICT-7",
        cost=2,
        classes=ROGUE,
        talents=("Combat",),
        ongoing=[has(YOUR_HERO, assault(per(1, (HERO | ALLY | EQUIPMENT) & OPPOSING & EXHAUSTED)))],
    ),
    totem(
        "Windshear Totem",
        "ICT-8",
        cost=3,
        instant=True,
        atk=0,
        health=1,
        deals=NATURE,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Elemental",),
        powers=[when(enters_play(), may(interrupt(target(ABILITY & ON_CHAIN))))],
        ongoing=[when(start_of_turn(), deal(1, NATURE, target(CHARACTER)))],
    ),
    ability(
        "Fel Trade",
        "ICT-9",
        cost=2,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=[
            destroy(choose(ALLY & YOURS, up_to=ALL)),
            if_(there_is(DESTROYED), search(ALLY & with_cost(at_most(cost_of(DESTROYED))), put_into_play(FOUND))),
        ],
    ),
    ability(
        "Reinforced Steel",
        "ICT-10",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[
            has(ARMOR & FRIENDLY, stats(defense=per(1, WEAPON & FRIENDLY))),
            has(WEAPON & FRIENDLY, stats(per(1, ARMOR & FRIENDLY))),
        ],
    ),
    ally(
        "Muradin Bronzebeard",
        "ICT-11",
        cost=5,
        atk=4,
        health=4,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Dwarf", "Warrior", "Muradin (1)"),
        powers=[when(end_of_turn(), deal(4, MELEE, CHARACTER & OPPOSING & DAMAGED))],
    ),
    ally(
        "Varok Saurfang, High Overlord",
        "ICT-12",
        cost=6,
        atk=6,
        health=4,
        deals=MELEE,
        faction=HORDE,
        tags=("Orc", "Warrior", "Varok (1)"),
        powers=[FEROCITY, prevent(per(1, damage_on(THIS)))],
    ),
    ally(
        "Terenas Menethil II",
        "ICT-13",
        cost=6,
        atk=4,
        health=12,
        deals=MELEE,
        tags=("Spirit", "Terenas (1)"),
        powers=[as_(enters_play(), put_damage(4, THIS)), mend(2), has(THIS, stats(8), while_=is_(THIS, UNDAMAGED))],
    ),
    ally(
        "Tirion, the Ashbringer",
        "ICT-14",
        cost=6,
        atk=6,
        health=6,
        deals=HOLY,
        tags=("Human", "Paladin"),
        powers=[
            PROTECTOR,
            has(ALLY & YOURS & OTHER & of_damage_type(HOLY), stats(x_is(cost_of(IT)), x_is(cost_of(IT)))),
            prevent(from_=CHARACTER & tagged("Scourge")),
        ],
    ),
    ally(
        "Invincible",
        "ICT-15",
        cost=2,
        atk=0,
        health=3,
        deals=MELEE,
        tags=("Undead", "Mount (1)", "Horse"),
        powers=[when(places(QUEST | LOCATION), this_turn(target(ALLY & YOURS), INVINCIBLE))],
    ),
    item(
        "Deathbringer's Will",
        "ICT-16",
        cost=2,
        classes=DEATH_KNIGHT | DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO & OPPOSING, COMBAT_DAMAGE),
                may(
                    create(
                        token(
                            "Spirit",
                            name="Spirit of Northrend",
                            atk=1,
                            health=1,
                            powers=[FEROCITY, STEALTH, when(end_of_turn(PLAYER), destroy(THIS))],
                        )
                    )
                ),
            )
        ],
    ),
    item(
        "Phylactery of the Nameless Lich",
        "ICT-17",
        cost=2,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            when(
                end_of_turn(),
                may(
                    put_into_play(
                        choose(
                            ALLY
                            & tagged("Unlimited")
                            & with_cost(at_most(highest(Stat.COST, ALLY & YOURS & tagged("Unlimited"))))
                            & IN_YOUR_HAND
                        )
                    )
                ),
            )
        ],
    ),
    weapon(
        "Bloodsurge, Kel'Thuzad's Blade of Agony",
        "ICT-18",
        cost=4,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=MAGE | PALADIN | WARLOCK,
        tags=("Sword", "Melee (1)"),
        powers=[
            power(
                put_damage(2, YOUR_HERO),
                effect=this_turn(YOUR_HERO, deals_more(2, damage(MAGICAL))),
                once_per_turn=True,
            )
        ],
    ),
    weapon(
        "Halion, Staff of Forgotten Love",
        "ICT-19",
        cost=2,
        atk=1,
        strike_cost=5,
        deals=MELEE,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[has(YOU, pays_less_to_play(1), while_=happened(deals_damage(ALLY & YOURS, HERO)))],
    ),
    weapon(
        "Mithrios, Bronzebeard's Legacy",
        "ICT-20",
        cost=7,
        atk=4,
        strike_cost=1,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Mace", "Melee (1)"),
        powers=[
            has(tagged("Dwarf") & YOURS, PROTECTOR),
            when(end_of_turn(PLAYER), create(token("Dwarf", "Warrior", atk=1, health=1))),
        ],
    ),
    weapon(
        "Nightmare Ender",
        "ICT-21",
        cost=3,
        atk=1,
        strike_cost=1,
        deals=FIRE,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Wand", "Ranged (1)"),
        powers=[power(destroy(THIS), effect=[shuffle_into_deck(IN_YOUR_HAND), draw(per(1, PUT))], only=YOUR_TURN)],
    ),
    weapon(
        "Oathbinder, Charge of the Ranger-General",
        "ICT-22",
        cost=4,
        atk=1,
        strike_cost=4,
        deals=MELEE,
        classes=DRUID | HUNTER,
        tags=("Two-Handed", "Polearm", "Melee (1)"),
        powers=[when(start_of_turn(), deal(per(1, (ABILITY | ALLY | EQUIPMENT) & YOURS), NATURE, target(HERO)))],
    ),
    weapon(
        "Pugius, Fist of Defiance",
        "ICT-23",
        cost=3,
        atk=1,
        strike_cost=0,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Fist", "Melee (1)"),
        powers=[when(first_each_turn(is_dealt_damage(YOUR_HERO)), may(add_counters("+1 ATK")))],
    ),
    weapon(
        "Royal Scepter of Terenas II",
        "ICT-24",
        cost=3,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Mace", "Melee (1)"),
        powers=[when(enters_play(RESOURCE & YOURS), may(heal(2, target(CHARACTER))))],
    ),
    weapon(
        "Shadowmourne",
        "ICT-25",
        cost=6,
        atk=0,
        strike_cost=0,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Two-Handed", "Axe", "Melee (1)"),
        powers=[
            when(
                enters_play(),
                attempt(remove_from_game(target(ALLY)), then=add_counters("+1 ATK", x_is(atk_of(TARGET)))),
            )
        ],
    ),
    weapon(
        "Stormfury, Black Blade of the Betrayer",
        "ICT-26",
        cost=3,
        atk=3,
        strike_cost=3,
        deals=MELEE,
        classes=ROGUE,
        tags=("Dagger", "Melee (1)"),
        powers=[
            when(start_of_turn(), add_counters("demonic"), if_=compare(counters("demonic"), at_most(2))),
            stats(per(1, counters("demonic"))),
            strikes_for_less(per(1, counters("demonic"))),
        ],
    ),
    weapon(
        "Windrunner's Heartseeker",
        "ICT-27",
        cost=5,
        atk=0,
        strike_cost=0,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Crossbow"),
        powers=[
            LONG_RANGE,
            when(enters_play(), create(token("Undead", atk=1, health=1), 2)),
            stats(per(1, tagged("Undead") & YOURS)),
        ],
    ),
    quest("Residue Rendezvous", "ICT-28", pay=5, reward=draw(per(1, CHARACTER & YOURS & DAMAGED))),
    quest("Respite for a Tormented Soul", "ICT-29", pay=2, reward=to_top(target(ALLY & IN_GRAVEYARD))),
    quest(
        "Securing the Ramparts",
        "ICT-30",
        pay=1,
        reward=draw(2),
        only=all_of(there_is(ARMOR & YOURS), there_is(ITEM & YOURS), there_is(WEAPON & YOURS)),
    ),
]

"""Scourgewar: heroes."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Auryna the Lightsworn",
        "SW-1",
        health=29,
        faction=ALLIANCE,
        tags=("Draenei", "Paladin"),
        talents=("Retribution",),
        professions=("Blacksmithing", "Jewelcrafting"),
        powers=[
            power(
                FLIP,
                effect=deal(2, HOLY, CHARACTER & OPPOSING & that(deals_damage(IT)), unpreventable=True),
                only=there_is(OTHER & tagged("Paladin") & YOURS),
            )
        ],
    ),
    hero(
        "Bordrak Barrelblast",
        "SW-2",
        health=28,
        faction=ALLIANCE,
        tags=("Dwarf", "Hunter"),
        talents=("Marksmanship",),
        professions=("Inscription", "Leatherworking"),
        powers=[
            power(
                FLIP,
                effect=add_counters("+1 ATK", 1, target(WEAPON & tagged("Ranged"))),
                only=there_is(OTHER & tagged("Hunter") & YOURS),
            )
        ],
    ),
    hero(
        "Erondra Frostmoon",
        "SW-3",
        health=29,
        faction=ALLIANCE,
        tags=("Night Elf", "Death Knight"),
        talents=("Unholy",),
        professions=("Blacksmithing", "Inscription"),
        powers=[
            power(
                FLIP,
                effect=this_turn(target(ALLY), stats(health=-2)),
                only=there_is(OTHER & tagged("Death Knight") & YOURS),
            )
        ],
    ),
    hero(
        "Felbender Lara",
        "SW-4",
        health=28,
        faction=ALLIANCE,
        tags=("Human", "Warlock"),
        talents=("Affliction",),
        professions=("Alchemy", "Tailoring"),
        powers=[
            power(
                FLIP,
                effect=deal(3, SHADOW, target(CHARACTER & WITH_ATTACHMENT)),
                only=there_is(OTHER & tagged("Warlock") & YOURS),
            )
        ],
    ),
    hero(
        "Ivan, Bladewind Brute",
        "SW-5",
        health=30,
        faction=ALLIANCE,
        tags=("Human", "Warrior"),
        talents=("Fury",),
        professions=("Blacksmithing", "Jewelcrafting"),
        powers=[
            power(
                FLIP,
                effect=deal(2, MELEE, target(CHARACTER & DAMAGED)),
                only=there_is(OTHER & tagged("Warrior") & YOURS),
            )
        ],
    ),
    hero(
        "Nylaith, Guardian of the Wild",
        "SW-6",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Druid"),
        talents=("Feral",),
        professions=("Jewelcrafting", "Leatherworking"),
        powers=[power(FLIP, effect=this_turn(THIS, PROTECTOR), only=there_is(OTHER & tagged("Druid") & YOURS))],
    ),
    hero(
        "Prometha",
        "SW-7",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        talents=("Enhancement",),
        professions=("Jewelcrafting", "Leatherworking"),
        powers=[
            power(FLIP, effect=ready(target(WEAPON & tagged("Melee"))), only=there_is(OTHER & tagged("Shaman") & YOURS))
        ],
    ),
    hero(
        "Riley Sizzleswitch",
        "SW-8",
        health=25,
        faction=ALLIANCE,
        tags=("Gnome", "Mage"),
        talents=("Fire",),
        professions=("Engineering", "Tailoring"),
        powers=[power(FLIP, effect=deal(2, FIRE, target(ALLY)), only=there_is(OTHER & tagged("Mage") & YOURS))],
    ),
    hero(
        "Rordag the Sly",
        "SW-9",
        health=27,
        faction=ALLIANCE,
        tags=("Dwarf", "Rogue"),
        talents=("Subtlety",),
        professions=("Jewelcrafting", "Leatherworking"),
        powers=[
            power(
                FLIP, effect=misses_next_ready_step(target(CHARACTER)), only=there_is(OTHER & tagged("Rogue") & YOURS)
            )
        ],
    ),
    hero(
        "Xerandaal, Shade Servitor",
        "SW-10",
        health=26,
        faction=ALLIANCE,
        tags=("Draenei", "Priest"),
        talents=("Shadow",),
        professions=("Inscription", "Tailoring"),
        powers=[power(FLIP, effect=deal(3, SHADOW, target(HERO)), only=there_is(OTHER & tagged("Priest") & YOURS))],
    ),
    hero(
        "Blythe the Pyromaniac",
        "SW-11",
        health=25,
        faction=HORDE,
        tags=("Undead", "Mage"),
        talents=("Fire",),
        professions=("Inscription", "Tailoring"),
        powers=[
            power(
                FLIP,
                effect=deal(3, FIRE, target(CHARACTER & that(is_dealt_damage(IT)))),
                only=there_is(OTHER & tagged("Mage") & YOURS),
            )
        ],
    ),
    hero(
        "Emerson Zantides",
        "SW-12",
        health=26,
        faction=HORDE,
        tags=("Undead", "Priest"),
        talents=("Shadow",),
        professions=("Jewelcrafting", "Tailoring"),
        powers=[
            power(
                FLIP,
                effect=at_once(deal(2, SHADOW, target(CHARACTER)), deal(2, SHADOW, THIS)),
                only=there_is(OTHER & tagged("Priest") & YOURS),
            )
        ],
    ),
    hero(
        "Kaerie, Defender of the Sunwell",
        "SW-13",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        talents=("Retribution",),
        professions=("Blacksmithing", "Inscription"),
        powers=[
            power(
                FLIP,
                effect=deal(3, HOLY, target(ALLY & that(deals_damage(IT))), unpreventable=True),
                only=there_is(OTHER & tagged("Paladin") & YOURS),
            )
        ],
    ),
    hero(
        "Levander of the Sanguine Shot",
        "SW-14",
        health=28,
        faction=HORDE,
        tags=("Blood Elf", "Hunter"),
        talents=("Marksmanship",),
        professions=("Jewelcrafting", "Leatherworking"),
        powers=[
            power(
                FLIP, effect=ready(target(WEAPON & tagged("Ranged"))), only=there_is(OTHER & tagged("Hunter") & YOURS)
            )
        ],
    ),
    hero(
        "Maloduri",
        "SW-15",
        health=30,
        faction=HORDE,
        tags=("Troll", "Warrior"),
        talents=("Fury",),
        professions=("Blacksmithing", "Jewelcrafting"),
        powers=[
            power(
                FLIP, effect=this_turn(target(CHARACTER), stats(-2)), only=there_is(OTHER & tagged("Warrior") & YOURS)
            )
        ],
    ),
    hero(
        "Souldrinker Bogmara",
        "SW-16",
        health=28,
        faction=HORDE,
        tags=("Orc", "Warlock"),
        talents=("Affliction",),
        professions=("Inscription", "Tailoring"),
        powers=[
            power(
                FLIP,
                effect=[deal(1, SHADOW, target(CHARACTER)), heal(1, THIS)],
                only=there_is(OTHER & tagged("Warlock") & YOURS),
            )
        ],
    ),
    hero(
        "Teina Cloudstalker",
        "SW-17",
        health=28,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        talents=("Feral",),
        professions=("Inscription", "Leatherworking"),
        powers=[
            power(
                FLIP,
                effect=this_turn(THIS, stats(1), while_=is_(IT, ATTACKING)),
                only=there_is(OTHER & tagged("Druid") & YOURS),
            )
        ],
    ),
    hero(
        "Triton the Sacrilegious",
        "SW-18",
        health=29,
        faction=HORDE,
        tags=("Undead", "Death Knight"),
        talents=("Unholy",),
        professions=("Blacksmithing", "Jewelcrafting"),
        powers=[
            power(
                FLIP,
                effect=this_turn(CHARACTER & OPPOSING, MUST_ATTACK, attacks_only(THIS)),
                only=there_is(OTHER & tagged("Death Knight") & YOURS),
            )
        ],
    ),
    hero(
        "Zagrun Wolfeye",
        "SW-19",
        health=28,
        faction=HORDE,
        tags=("Orc", "Shaman"),
        talents=("Enhancement",),
        professions=("Inscription", "Leatherworking"),
        powers=[
            power(
                FLIP,
                effect=add_counters("+1 ATK", 1, target(WEAPON & tagged("Melee"))),
                only=there_is(OTHER & tagged("Shaman") & YOURS),
            )
        ],
    ),
    hero(
        "Zorak'tul",
        "SW-20",
        health=27,
        faction=HORDE,
        tags=("Troll", "Rogue"),
        talents=("Subtlety",),
        professions=("Jewelcrafting", "Leatherworking"),
        powers=[power(FLIP, effect=exhaust(target(CHARACTER)), only=there_is(OTHER & tagged("Rogue") & YOURS))],
    ),
    master_hero(
        "Kel'Thuzad",
        "SW-21",
        cost=10,
        atk=3,
        health=33,
        deals=FROST,
        classes=HUNTER | MAGE | ROGUE | WARLOCK | WARRIOR,
        tags=("Lich",),
        requires=("Hunter", "Mage", "Rogue", "Warlock", "Warrior"),
        powers=[
            when(
                enters_play(),
                targeting(target(OPPONENT)),
                gain_control(choose(ALLY & of(TARGET))),
                look_at(IN_HAND & of(TARGET)),
                search(
                    ALLY,
                    put_into_play(
                        both(
                            FOUND,
                            choose(ALLY & IN_HAND & of(TARGET), up_to=1),
                            choose(ALLY & IN_GRAVEYARD & of(TARGET), up_to=1, slot=2),
                            choose(ALLY & IN_REMOVED_ZONE & of(TARGET), up_to=1, slot=3),
                        )
                    ),
                    whose=TARGET,
                ),
            )
        ],
    ),
]

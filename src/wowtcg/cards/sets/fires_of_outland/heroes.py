"""Fires of Outland: heroes."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Deacon Markus Hallow",
        "FOO-1",
        health=26,
        faction=ALLIANCE,
        tags=("Human", "Priest"),
        talents=("Shadow",),
        professions=("Alchemy", "Herbalism"),
        powers=[
            power(
                6,
                FLIP,
                effect=if_(not_(there_is(IN_HAND & of(target(ALLY & OPPOSING)))), gain_control(TARGET)),
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Fillet, Kneecapper Extraordinaire",
        "FOO-2",
        health=30,
        faction=ALLIANCE,
        tags=("Gnome", "Warrior"),
        talents=("Fury",),
        professions=("Blacksmithing", "Mining"),
        powers=[power(3, FLIP, effect=this_turn(ALLY & YOURS, stats(1)))],
    ),
    hero(
        "Kana Nassis",
        "FOO-3",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Hunter"),
        talents=("Survival",),
        professions=("Leatherworking", "Skinning"),
        powers=[power(2, FLIP, effect=if_(is_(THIS, DEFENDING), remove_from_combat(THIS)))],
    ),
    hero(
        "Mazar",
        "FOO-4",
        health=28,
        faction=ALLIANCE,
        tags=("Gnome", "Warlock"),
        talents=("Destruction",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[
            power(
                3,
                FLIP,
                remove_from_game(choose(tagged("Pet") & IN_YOUR_GRAVEYARD)),
                only=YOUR_TURN,
                effect=destroy(target(ALLY)),
            )
        ],
    ),
    hero(
        "Moala Stonebinder",
        "FOO-5",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        talents=("Enhancement",),
        professions=("Jewelcrafting", "Mining"),
        powers=[power(2, FLIP, effect=this_turn(WEAPON & YOURS, CANT_BE_DESTROYED))],
    ),
    hero(
        "Ozzati",
        "FOO-6",
        health=25,
        faction=ALLIANCE,
        tags=("Draenei", "Mage"),
        talents=("Fire",),
        professions=("Enchanting", "Jewelcrafting"),
        powers=[power(4, FLIP, effect=deal(1, FIRE, CHARACTER & OPPOSING), only=YOUR_TURN)],
    ),
    hero(
        "Rotun Daggerhand",
        "FOO-7",
        health=27,
        faction=ALLIANCE,
        tags=("Dwarf", "Rogue"),
        talents=("Combat",),
        professions=("Jewelcrafting", "Mining"),
        powers=[power(3, FLIP, effect=deal(1, MELEE, target(CHARACTER), as_combat=True))],
    ),
    hero(
        "Thatia Truthbringer",
        "FOO-8",
        health=29,
        faction=ALLIANCE,
        tags=("Human", "Paladin"),
        talents=("Holy",),
        professions=("Blacksmithing", "Jewelcrafting"),
        powers=[
            power(
                4,
                FLIP,
                effect=choose_one(heal(4, target(CHARACTER)), this_turn(target(CHARACTER, slot=2), prevent_next(4))),
            )
        ],
    ),
    hero(
        "Yanna Dai'shalan",
        "FOO-9",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Druid"),
        talents=("Balance",),
        professions=("Leatherworking", "Skinning"),
        powers=[power(3, FLIP, effect=deal(per(1, ALLY & YOURS), NATURE, target(ALLY)), only=YOUR_TURN)],
    ),
    hero(
        "Cul Rendhoof",
        "FOO-10",
        health=28,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        talents=("Restoration",),
        professions=("Alchemy", "Herbalism"),
        powers=[
            power(
                3,
                FLIP,
                effect=delayed(
                    when(
                        is_destroyed(target(ALLY & YOURS)), to_resource_row(moved(THAT), exhausted=True, for_owner=True)
                    )
                ),
            )
        ],
    ),
    hero(
        "Exaura the Cryptkeeper",
        "FOO-11",
        health=25,
        faction=HORDE,
        tags=("Undead", "Mage"),
        talents=("Arcane",),
        professions=("Enchanting", "Tailoring"),
        powers=[
            power(
                2,
                FLIP,
                effect=[remove_from_game(target(ALLY & IN_GRAVEYARD, 2, together=ONE_PLAYERS)), draw(1)],
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Harrigan Soulsunder",
        "FOO-12",
        health=28,
        faction=HORDE,
        tags=("Blood Elf", "Warlock"),
        talents=("Affliction",),
        professions=("Enchanting", "Engineering"),
        powers=[power(2, FLIP, effect=deal(per(1, ABILITY & attached_to(IT)), SHADOW, CHARACTER & OPPOSING))],
    ),
    hero(
        "Indalamar",
        "FOO-13",
        health=30,
        faction=HORDE,
        tags=("Troll", "Warrior"),
        talents=("Protection",),
        professions=("Engineering", "Mining"),
        powers=[power(3, FLIP, effect=this_turn(CHARACTER & YOURS, PROTECTOR))],
    ),
    hero(
        "Mojo Shaper Ojo'mon",
        "FOO-14",
        health=28,
        faction=HORDE,
        tags=("Troll", "Shaman"),
        talents=("Restoration",),
        professions=("Leatherworking", "Skinning"),
        powers=[
            power(
                4, FLIP, effect=put_into_play(choose(ALLY & IN_YOUR_GRAVEYARD & with_cost(at_most(2)))), only=YOUR_TURN
            )
        ],
    ),
    hero(
        "Nathadan",
        "FOO-15",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        talents=("Protection",),
        professions=("Blacksmithing", "Mining"),
        powers=[power(3, FLIP, effect=if_(is_(target(ALLY & YOURS), DEFENDING), remove_from_combat(TARGET)))],
    ),
    hero(
        "Ona Skyshot",
        "FOO-16",
        health=29,
        faction=HORDE,
        tags=("Tauren", "Hunter"),
        talents=("Marksmanship",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[power(2, FLIP, effect=ready(target(WEAPON & tagged("Ranged"))))],
    ),
    hero(
        "Raesa Morningstar",
        "FOO-17",
        health=26,
        faction=HORDE,
        tags=("Blood Elf", "Priest"),
        talents=("Discipline",),
        professions=("Alchemy", "Enchanting"),
        powers=[power(2, FLIP, effect=to_hand(target(ABILITY)), only=YOUR_TURN)],
    ),
    hero(
        "Zomm Hopeslayer",
        "FOO-18",
        health=27,
        faction=HORDE,
        tags=("Orc", "Rogue"),
        talents=("Assassination",),
        professions=("Leatherworking", "Skinning"),
        powers=[power(X, FLIP, effect=to_graveyard(choose(tagged("Combo") & IN_REMOVED_ZONE & YOURS, X)))],
    ),
]

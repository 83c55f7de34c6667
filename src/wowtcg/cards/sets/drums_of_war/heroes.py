"""Drums of War: heroes."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Grand Marshal Goldensword",
        "DOW-1",
        health=29,
        faction=ALLIANCE,
        tags=("Human", "Paladin"),
        talents=("Retribution",),
        professions=("Alchemy", "Engineering"),
        powers=[power(5, FLIP, effect=deal(atk_of(TARGET), HOLY, target(ALLY), by=TARGET), only=YOUR_TURN)],
    ),
    hero(
        "Lord Benjamin Tremendouson",
        "DOW-2",
        health=30,
        faction=ALLIANCE,
        tags=("Dwarf", "Warrior"),
        talents=("Fury",),
        professions=("Blacksmithing", "Engineering"),
        powers=[power(4, FLIP, effect=this_turn(ALLY & OPPOSING, stats(health=-1)), only=YOUR_TURN)],
    ),
    hero(
        "Martiana the Mindwrench",
        "DOW-3",
        health=26,
        faction=ALLIANCE,
        tags=("Dwarf", "Priest"),
        talents=("Shadow",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[power(1, FLIP, effect=if_(happened(discards(who=target(PLAYER))), by(TARGET, discard(1))))],
    ),
    hero(
        "Oakenclaw",
        "DOW-4",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Druid"),
        talents=("Feral",),
        professions=("Alchemy", "Engineering"),
        powers=[
            power(
                1,
                FLIP,
                effect=this_turn(
                    THIS,
                    BEAR_FORM,
                    also_tagged("Form", 1),
                    ends_when=[strikes_with(WEAPON & YOURS), plays(ABILITY & ~tagged("Feral"))],
                ),
            )
        ],
    ),
    hero(
        "Pidge Filthfinder",
        "DOW-5",
        health=28,
        faction=ALLIANCE,
        tags=("Gnome", "Warlock"),
        talents=("Demonology",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[
            power(
                4,
                FLIP,
                effect=[look_at(IN_HAND & of(target(PLAYER))), remove_from_game(choose(REVEALED))],
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Shaii, Strategist Supreme",
        "DOW-6",
        health=28,
        faction=ALLIANCE,
        tags=("Night Elf", "Hunter"),
        talents=("Survival",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[power(FLIP, ACTIVATE, effect=deal(1, MELEE, target(CHARACTER & ATTACKING)), only=is_(THIS, DEFENDING))],
    ),
    hero(
        "Spellweaver Jihan",
        "DOW-7",
        health=25,
        faction=ALLIANCE,
        tags=("Human", "Mage"),
        talents=("Arcane",),
        professions=("Enchanting", "Tailoring"),
        powers=[power(FLIP, effect=next_time_this_turn(THIS, deals_more(1, damage(with_=ABILITY))))],
    ),
    hero(
        "Umbrage",
        "DOW-8",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Rogue"),
        talents=("Combat",),
        professions=("Alchemy", "Engineering"),
        powers=[power(1, FLIP, effect=remove_from_combat(target(CHARACTER & ATTACKING)))],
    ),
    hero(
        "Zorin of the Thunderhead",
        "DOW-9",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        talents=("Elemental",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[power(5, FLIP, effect=deal_divided(3, NATURE, target(CHARACTER)), only=YOUR_TURN)],
    ),
    hero(
        "Boarguts the Impaler",
        "DOW-10",
        health=30,
        faction=HORDE,
        tags=("Orc", "Warrior"),
        talents=("Fury",),
        professions=("Blacksmithing", "Engineering"),
        powers=[power(3, FLIP, effect=this_turn(THIS, stats(per(1, WEAPON & YOURS))))],
    ),
    hero(
        "Justice Blindburn",
        "DOW-11",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        talents=("Retribution",),
        professions=("Blacksmithing", "Engineering"),
        powers=[
            power(
                3,
                FLIP,
                effect=delayed(
                    when(is_destroyed(ALLY & YOURS), by(OPPONENT, destroy(choose(ALLY & YOURS)))), once=True
                ),
            )
        ],
    ),
    hero(
        "The Longeye",
        "DOW-12",
        health=28,
        faction=HORDE,
        tags=("Troll", "Hunter"),
        talents=("Survival",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[
            power(
                5,
                FLIP,
                effect=if_(
                    is_(target(ALLY & OPPOSING), with_cost(exactly(highest(Stat.COST, ALLY & OPPOSING)))),
                    destroy(TARGET),
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Maleo the Blur",
        "DOW-13",
        health=28,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        talents=("Feral",),
        professions=("Alchemy", "Jewelcrafting"),
        powers=[
            power(
                2,
                FLIP,
                effect=this_turn(
                    THIS,
                    CAT_FORM,
                    also_tagged("Form", 1),
                    ends_when=[strikes_with(WEAPON & YOURS), plays(ABILITY & ~tagged("Feral"))],
                ),
            )
        ],
    ),
    hero(
        "Shalu Stormshatter",
        "DOW-14",
        health=28,
        faction=HORDE,
        tags=("Orc", "Shaman"),
        talents=("Elemental",),
        professions=("Alchemy", "Engineering"),
        powers=[power(3, FLIP, effect=destroy(target(ABILITY & ~attached_to(CHARACTER & FRIENDLY))))],
    ),
    hero(
        "Sinthya Flabberghast",
        "DOW-15",
        health=27,
        faction=HORDE,
        tags=("Undead", "Rogue"),
        talents=("Combat",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[
            power(
                3,
                FLIP,
                effect=delayed(
                    when(
                        deals_damage(THIS, CHARACTER, COMBAT_DAMAGE),
                        deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT))),
                    ),
                    once=True,
                ),
            )
        ],
    ),
    hero(
        "Spiritualist Sunshroud",
        "DOW-16",
        health=26,
        faction=HORDE,
        tags=("Blood Elf", "Priest"),
        talents=("Shadow",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[power(3, FLIP, effect=by(target(PLAYER), destroy(choose(ALLY & YOURS))), only=YOUR_TURN)],
    ),
    hero(
        "Turane Soulpact",
        "DOW-17",
        health=28,
        faction=HORDE,
        tags=("Blood Elf", "Warlock"),
        talents=("Demonology",),
        professions=("Alchemy", "Jewelcrafting"),
        powers=[
            power(3, FLIP, destroy(choose(ALLY & YOURS, X)), effect=deal(X, SHADOW, target(CHARACTER)), only=YOUR_TURN)
        ],
    ),
    hero(
        "Velindra Sepulchre",
        "DOW-18",
        health=25,
        faction=HORDE,
        tags=("Undead", "Mage"),
        talents=("Arcane",),
        professions=("Alchemy", "Engineering"),
        powers=[
            power(
                1, FLIP, effect=this_turn(target(ALLY), CANT_ATTACK, CANT_PROTECT, LOSES_POWERS, also_tagged("Sheep"))
            )
        ],
    ),
]

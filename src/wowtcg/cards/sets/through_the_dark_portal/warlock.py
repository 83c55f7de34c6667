"""Through the Dark Portal: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Curse of Tongues",
        "TDP-103",
        cost=2,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=attach(target(HERO)),
        ongoing=[has(controller_of(HOST), pays_more_to_play(1, ABILITY))],
    ),
    # The choice may fall on a character that can't be destroyed.
    ally(
        "Doomguard",
        "TDP-104",
        cost=7,
        atk=8,
        health=8,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Doomguard"),
        powers=[
            when(enters_play(), first(choose(CHARACTER & FRIENDLY & OTHER, random=True)), destroy(CHOSEN)),
            when(end_of_turn(), destroy(target(ALLY & OPPOSING))),
        ],
    ),
    ability(
        "Eye of Kilrogg",
        "TDP-105",
        cost=2,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=[look_at(IN_HAND & of(target(OPPONENT))), remove_from_game(choose(among(REVEALED)))],
    ),
    ability(
        "Fel Armor",
        "TDP-106",
        cost=8,
        classes=WARLOCK,
        talents=("Demonology",),
        ongoing=[has(YOUR_HERO, deals_more(2, damage(with_=ABILITY))), has(YOUR_HERO, is_healed_more(2, CHARACTER))],
    ),
    ability(
        "Fel Domination",
        "TDP-107",
        cost=2,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Demonology",),
        requires=("Demonology",),
        ongoing=[
            when(start_of_turn(), add_counters("dominate")),
            power(
                destroy(THIS),
                effect=may(
                    put_into_play(choose(tagged("Pet") & IN_YOUR_HAND & with_cost(at_most(counters("dominate")))))
                ),
            ),
        ],
    ),
    ability("Hellfire", "TDP-108", cost=6, classes=WARLOCK, talents=("Destruction",), effect=deal(5, FIRE, CHARACTER)),
    ally(
        "Morfiel",
        "TDP-109",
        cost=4,
        atk=4,
        health=4,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Felhunter"),
        powers=[has(OPPONENT, pays_more_to_play(1, ABILITY))],
    ),
    ability(
        "Mortal Delights",
        "TDP-110",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        ongoing=[power(1, put_damage(3, YOUR_HERO), effect=draw(1))],
    ),
    ally(
        "Piztog",
        "TDP-111",
        cost=1,
        atk=0,
        health=2,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Imp"),
        powers=[ELUSIVE, has(ALLY & YOURS & OTHER, stats(health=1))],
    ),
    ability(
        "Ritual Sacrifice",
        "TDP-112",
        cost=2,
        classes=WARLOCK,
        talents=("Demonology",),
        ongoing=[power(destroy(choose(ALLY & YOURS)), effect=deal(1, SHADOW, target(CHARACTER)))],
    ),
    ability(
        "Shadowburn",
        "TDP-113",
        cost=2,
        instant=True,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Destruction",),
        requires=("Destruction",),
        effect=[
            deal(4, SHADOW, target(CHARACTER)),
            delayed(when(is_destroyed(TARGET), to_resource_row(top(1), exhausted=True))),
        ],
        powers=[additional_cost(destroy(choose(RESOURCE & YOURS)))],
    ),
    ability(
        "Shred Soul", "TDP-114", cost=3, classes=WARLOCK, talents=("Affliction",), effect=remove_from_game(target(ALLY))
    ),
]

"""Scourgewar: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Detonate Soul",
        "SW-95",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=attach(target(ALLY & OPPOSING)),
        ongoing=[when(start_of_turn(), remove_from_game(both(HOST, ALLY & OPPOSING)))],
    ),
    ally(
        "Dreadsteed",
        "SW-96",
        cost=2,
        atk=0,
        health=5,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Mount (1)", "Dreadsteed"),
        powers=[
            has(YOU, pays_less_to_complete(1)),
            when(places(QUEST | LOCATION), may(deal(2, SHADOW, target(CHARACTER), by=YOUR_HERO))),
        ],
    ),
    ability(
        "Haunt",
        "SW-97",
        cost=2,
        instant=True,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Affliction",),
        requires=("Affliction",),
        effect=attach(target(HERO)),
        ongoing=[
            when(start_of_turn(), add_counters("spirit"), deal(2, SHADOW, HOST)),
            power(remove_counters("spirit", ALL), destroy(THIS), effect=heal(COUNTERS_REMOVED, YOUR_HERO)),
        ],
    ),
    ally(
        "Jek'kresh",
        "SW-98",
        cost=3,
        atk=3,
        health=5,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Voidwalker"),
        powers=[PROTECTOR, resistance(SHADOW), death_rattle(this_turn(target(ALLY & YOURS), resistance(SHADOW)))],
    ),
    ability(
        "Offering to the Nether",
        "SW-99",
        cost=4,
        classes=WARLOCK,
        talents=("Destruction",),
        ongoing=[
            when(
                start_of_turn(),
                attempt(remove_from_game(THIS), then=may(remove_from_game(target(ABILITY | ALLY | EQUIPMENT)))),
            )
        ],
    ),
    ally(
        "Rhuunom",
        "SW-100",
        cost=1,
        atk=2,
        health=2,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Felhunter"),
        powers=[when(end_of_turn(), may(destroy(target(ATTACHED)), then=draw(1)))],
    ),
    ability(
        "Shadow Burst",
        "SW-101",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=[
            deal(2, SHADOW, target(CHARACTER)),
            delayed(when(is_destroyed(TARGET), by(controller_of(THAT), discard(1)))),
        ],
    ),
    ability(
        "Shadow Ward",
        "SW-102",
        cost=1,
        instant=True,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=[
            this_turn(YOUR_HERO, resistance(SHADOW)),
            delayed(
                when(
                    prevents_damage(YOUR_HERO, YOUR_HERO),
                    may(deal(THAT_MUCH, SHADOW, target(CHARACTER))),
                    if_=is_(ITS_SOURCE, CHARACTER & OPPOSING),
                )
            ),
        ],
    ),
    ability(
        "Terrifying Visage",
        "SW-103",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=to_hand(target(ALLY & OPPOSING, up_to=2)),
    ),
]

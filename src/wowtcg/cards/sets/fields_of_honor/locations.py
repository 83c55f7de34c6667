"""Fields of Honor: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Alterac Valley",
        "FOH-202",
        tags=("Battleground",),
        powers=[
            when(plays(), add_counters("honor")),
            power(
                ACTIVATE,
                remove_counters("honor", 8),
                effect=if_(
                    is_(target(ALLY & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
                    put_into_play(TARGET),
                ),
                only=YOUR_TURN,
            ),
        ],
        capacity=8,
    ),
    location(
        "Arathi Basin",
        "FOH-203",
        tags=("Battleground",),
        powers=[when(plays(), add_counters("honor")), power(ACTIVATE, remove_counters("honor", 5), effect=draw(1))],
        capacity=5,
    ),
    location(
        "Eye of the Storm",
        "FOH-204",
        tags=("Battleground",),
        powers=[
            when(plays(), add_counters("honor")),
            power(ACTIVATE, remove_counters("honor", 4), effect=exhaust(target(CHARACTER, up_to=4))),
        ],
        capacity=4,
    ),
    location(
        "Warsong Gulch",
        "FOH-205",
        tags=("Battleground",),
        powers=[
            when(plays(), add_counters("honor")),
            power(ACTIVATE, remove_counters("honor", 2), effect=this_turn(target(ALLY), PROTECTOR)),
        ],
        capacity=2,
    ),
    location(
        "Gnomeregan",
        "FOH-206",
        faction=ALLIANCE,
        tags=("City",),
        requires=("Gnome",),
        powers=[
            has(tagged("Gnome") & YOURS, IRRADIATED),
            power(ACTIVATE, effect=destroy(target(ALLY & with_keyword("Irradiated")))),
        ],
    ),
    location(
        "Ironforge",
        "FOH-207",
        faction=ALLIANCE,
        tags=("City",),
        requires=("Dwarf",),
        powers=[
            power(
                ACTIVATE,
                effect=if_(
                    is_(
                        target((ARMOR | WEAPON) & IN_YOUR_GRAVEYARD),
                        with_cost(less_than(count(tagged("Dwarf") & YOURS))),
                    ),
                    to_hand(TARGET),
                ),
            )
        ],
    ),
    location(
        "Undercity",
        "FOH-208",
        faction=HORDE,
        tags=("City",),
        requires=("Undead",),
        powers=[
            power(
                ACTIVATE,
                effect=may(
                    remove_from_game(target(ALLY & IN_GRAVEYARD)),
                    then=[first(choose(tagged("Undead") & YOURS)), heal(2, CHOSEN, by=CHOSEN)],
                ),
            )
        ],
    ),
]

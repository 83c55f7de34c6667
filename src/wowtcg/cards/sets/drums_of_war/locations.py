"""Drums of War: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Darnassus",
        "DOW-257",
        faction=ALLIANCE,
        tags=("City",),
        requires=("Night Elf",),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=[ready(target(tagged("Night Elf") & YOURS)), this_turn(TARGET, CANT_ATTACK)],
                only=YOUR_TURN,
            )
        ],
    ),
    location(
        "Southshore",
        "DOW-258",
        faction=ALLIANCE,
        tags=("City",),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=delayed(
                    when(
                        deals_damage(
                            target(ALLY & YOURS & of_faction(ALLIANCE)), ALLY & with_cost(less_than(cost_of(TARGET)))
                        ),
                        draw(1),
                    ),
                    once=True,
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    location(
        "Stormwind City",
        "DOW-259",
        faction=ALLIANCE,
        tags=("City",),
        requires=("Human",),
        powers=[
            power(
                ACTIVATE,
                effect=next_time_this_turn(YOU, pays_less_to_play(2, ALLY)),
                only=there_is(ALLY & YOURS & tagged("Human")),
            )
        ],
    ),
    location(
        "Sen'jin Village",
        "DOW-260",
        faction=HORDE,
        tags=("City",),
        requires=("Troll",),
        powers=[when(start_of_turn(), first(choose(tagged("Troll") & YOURS)), may(heal(1, CHOSEN, by=CHOSEN)))],
    ),
    location(
        "Tarren Mill",
        "DOW-261",
        faction=HORDE,
        tags=("City",),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=delayed(
                    when(
                        deals_damage(
                            target(ALLY & YOURS & of_faction(HORDE)), ALLY & with_cost(more_than(cost_of(TARGET)))
                        ),
                        draw(1),
                    ),
                    once=True,
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    location(
        "Thunder Bluff",
        "DOW-262",
        faction=HORDE,
        tags=("City",),
        requires=("Tauren",),
        powers=[has(tagged("Tauren") & YOURS, stats(health=1))],
    ),
    location(
        "Auchindoun Spirit Towers",
        "DOW-263",
        tags=("Objective",),
        powers=[
            when(draws(), add_counters("capture")),
            power(ACTIVATE, remove_counters("capture", 5), effect=turn_face_down(target(RESOURCE))),
        ],
        capacity=5,
    ),
    location(
        "Halaa",
        "DOW-264",
        tags=("Objective",),
        powers=[
            when(
                start_of_turn(),
                add_counters("capture"),
                if_=not_(there_is(OPPONENT & where(compare(count(ALLY & of(IT)), at_least(count(ALLY & YOURS)))))),
            ),
            power(ACTIVATE, remove_counters("capture", 4), effect=create(token("Halaani", atk=1, health=1), 4)),
        ],
        capacity=4,
    ),
    location(
        "Hellfire Citadel",
        "DOW-265",
        tags=("Objective",),
        powers=[
            when(is_destroyed(ALLY & OPPOSING), add_counters("capture")),
            power(ACTIVATE, remove_counters("capture", 3), effect=draw(1)),
        ],
        capacity=3,
    ),
    location(
        "Silithus",
        "DOW-266",
        tags=("Objective",),
        powers=[
            when(start_of_turn(), add_counters("capture", cost_of(ALLY & YOURS))),
            power(ACTIVATE, remove_counters("capture", 200), effect=gain_control(those(~HERO))),
        ],
        capacity=200,
    ),
    location(
        "Towers of Eastern Plaguelands",
        "DOW-267",
        tags=("Objective",),
        powers=[
            when(is_destroyed(ALLY & OPPOSING), add_counters("capture")),
            power(ACTIVATE, remove_counters("capture", 4), effect=deal(4, NATURE, HERO & OPPOSING, by=IT)),
        ],
        capacity=4,
    ),
    location(
        "Twin Spire Ruins",
        "DOW-268",
        tags=("Objective",),
        powers=[
            when(is_destroyed(ALLY & OPPOSING), add_counters("capture")),
            power(
                2,
                ACTIVATE,
                remove_counters("capture", 2),
                effect=put_into_play(choose(ALLY & IN_YOUR_GRAVEYARD & with_cost(at_most(2)))),
                only=YOUR_TURN,
            ),
        ],
        capacity=2,
    ),
]

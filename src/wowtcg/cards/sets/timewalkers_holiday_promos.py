"""Timewalkers Holiday Promos."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Winter Garb",
        "HPTW-1",
        cost=7,
        defense=3,
        tags=("Cloth", "Head (1)", "Chest (1)", "Feet (1)"),
        powers=[
            power(2, ACTIVATE, effect=create(token("Present", atk=0, health=1, powers=[CANT_ATTACK]))),
            when(is_destroyed(tagged("Present") & YOURS), reveal(top(1)), to_hand(REVEALED)),
        ],
    ),
    ally(
        "Big Love Rocket",
        "HPTW-2",
        cost=4,
        atk=0,
        health=8,
        deals=MELEE,
        tags=("Rocket", "Mount (1)"),
        powers=[
            power(
                1,
                ACTIVATE,
                reveal(top(1)),
                effect=if_(
                    is_(REVEALED, LOCATION | QUEST), ready(target(ALLY & YOURS & OTHER)), this_turn(TARGET, stats(2))
                ),
                only=BASIC,
            )
        ],
    ),
    item(
        "Blossoming Branch",
        "HPTW-3",
        cost=4,
        powers=[
            power(
                4,
                ACTIVATE,
                destroy(THIS),
                effect=[
                    destroy(target(ALLY)),
                    by(
                        controller_of(TARGET),
                        create(token("Rabbit", name="Adorable Rabbit", atk=0, health=1, deals=NATURE)),
                    ),
                ],
            ),
            power(
                4,
                ACTIVATE,
                destroy(THIS),
                effect=[
                    destroy(target(ALLY)),
                    by(controller_of(TARGET), create(token("Rabbit", name="Savage Rabbit", atk=5, health=5))),
                ],
            ),
        ],
    ),
]

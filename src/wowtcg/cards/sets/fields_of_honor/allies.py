"""Fields of Honor: allies."""

from wowtcg.powers import *

CARDS = [
    ally(
        '"Backstab" Bindo Gearbomb',
        "FOH-150",
        cost=2,
        atk=0,
        health=5,
        deals=MELEE,
        tags=("Goblin", "Unique", "Arena", "Battlemaster"),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=[
                    exhaust(target(CARD)),
                    misses_next_ready_step(those(tagged("Arena") & among(EXHAUSTED_THIS_WAY))),
                ],
            )
        ],
    ),
    ally(
        "El Pollo Grande",
        "FOH-151",
        cost=2,
        atk=3,
        health=2,
        deals=MELEE,
        tags=("Chicken",),
        powers=[when(deals_damage(THIS, kind=COMBAT_DAMAGE), may(create(token("Chicken", atk=0, health=1))))],
    ),
    ally(
        "Treebole",
        "FOH-152",
        cost=5,
        atk=5,
        health=5,
        deals=MELEE,
        tags=("Unique", "Elemental", "Ancient"),
        powers=[when(start_of_turn(), by(PLAYER, keep(choose(ALLY & YOURS))), destroy(ALLY & other_than(KEPT)))],
    ),
]

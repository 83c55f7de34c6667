"""Drums of War: allies."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Dagg'um Ty'gor",
        "DOW-200",
        cost=5,
        atk=6,
        health=6,
        deals=MELEE,
        tags=("Two-Headed Ogre", "Ninja"),
        powers=[CONSPICUOUS],
    ),
    ally(
        "The Red Bearon",
        "DOW-201",
        cost=6,
        atk=0,
        health=0,
        deals=MELEE,
        tags=("Bear",),
        powers=[stats(x_is(defense_of(ARMOR & YOURS)), x_is(defense_of(ARMOR & YOURS)))],
    ),
    ally(
        "Vixton Pinchwhistle",
        "DOW-202",
        cost=2,
        atk=0,
        health=5,
        deals=MELEE,
        tags=("Goblin", "Unique", "Arena"),
        powers=[
            power(
                ACTIVATE,
                effect=[reveal(top(3)), to_hand(choose(tagged("Arena") & among(REVEALED))), to_bottom(THE_REST)],
            )
        ],
    ),
]

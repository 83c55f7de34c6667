"""War of the Ancients: allies."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Dungard Ironcutter",
        "WOA-206",
        cost=8,
        atk=7,
        health=7,
        deals=MELEE,
        tags=("Warrior", "Earthen", "Dungard (1)"),
        powers=[
            PROTECTOR,
            power(1, effect=this_turn(THIS, stats(2))),
            power(1, effect=this_turn(THIS, prevent_next(2))),
            when(end_of_turn(), ready(THIS)),
        ],
    ),
    ally(
        "Earthen Crusher",
        "WOA-207",
        cost=3,
        atk=1,
        health=5,
        deals=MELEE,
        tags=("Warrior", "Earthen"),
        powers=[power(1, effect=this_turn(THIS, stats(1)))],
    ),
]

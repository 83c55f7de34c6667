"""Through the Dark Portal: allies of no one faction."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Field Repair Bot 74A",
        "TDP-243",
        cost=1,
        atk=0,
        health=2,
        deals=MELEE,
        tags=("Unique", "Repair Bot"),
        powers=[has(HERO & FRIENDLY, power(1, ACTIVATE, effect=to_hand(choose(EQUIPMENT & IN_YOUR_GRAVEYARD))))],
    ),
    ally(
        "King Mukla",
        "TDP-244",
        cost=7,
        atk=6,
        health=5,
        deals=MELEE,
        tags=("Unique", "Gorilla"),
        powers=[when(enters_play(), may(gain_control(target(ALLY & with_cost(at_most(3))))))],
    ),
    ally(
        "Overseer Oilfist",
        "TDP-245",
        cost=2,
        atk=1,
        health=2,
        deals=MELEE,
        tags=("Dwarf", "Warrior", "Unique"),
        powers=[when(enters_play(), reveal(top(4)), to_hand(choose(EQUIPMENT & among(REVEALED))), to_bottom(THE_REST))],
    ),
    ally(
        "Stitches",
        "TDP-246",
        cost=4,
        atk=0,
        health=0,
        deals=MELEE,
        tags=("Undead", "Unique", "Abomination"),
        powers=[
            stats(per(1, ALLY & IN_YOUR_GRAVEYARD), per(1, ALLY & IN_YOUR_GRAVEYARD)),
            when(
                is_dealt_damage(),
                remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD, THAT_MUCH)),
                remove_damage(per(1, REMOVED), THIS),
            ),
        ],
    ),
]

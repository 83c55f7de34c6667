"""Wrathgate: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Fordragon Hold",
        "WG-218",
        faction=ALLIANCE,
        powers=[
            power(ACTIVATE, effect=this_turn(target(CHARACTER & YOURS & of_faction(ALLIANCE)), assault(1))),
            power(
                ACTIVATE,
                effect=this_turn(CHARACTER & YOURS & of_faction(ALLIANCE), assault(1)),
                only=there_is(ALLY & YOURS & name_containing("Bolvar")),
            ),
        ],
    ),
    location(
        "Kor'kron Vanguard",
        "WG-219",
        faction=HORDE,
        powers=[
            power(ACTIVATE, effect=this_turn(target(CHARACTER & YOURS & of_faction(HORDE)), assault(1))),
            power(
                ACTIVATE,
                effect=this_turn(target(CHARACTER & YOURS & of_faction(HORDE)), assault(3)),
                only=there_is(ALLY & YOURS & name_containing("Saurfang")),
            ),
        ],
    ),
    location(
        "Angrathar the Wrathgate",
        "WG-220",
        powers=[
            when(enters_graveyard(CARD & OPPOSING), add_counters("rattle")),
            power(
                2,
                ACTIVATE,
                remove_counters("rattle", 3),
                effect=create(token("Scourge", atk=3, health=3)),
                only=YOUR_TURN,
            ),
        ],
        capacity=3,
    ),
]

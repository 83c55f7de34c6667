"""Wrathgate: Mage cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *
from wowtcg.powers.references import TURN_PLAYER

CARDS = [
    ability(
        "Explosive Flames",
        "WG-44",
        cost=2,
        classes=MAGE,
        talents=("Fire",),
        ongoing=[
            power(1, ACTIVATE, effect=deal(1, FIRE, CHARACTER & OPPOSING), only=happened(is_destroyed(ALLY & OPPOSING)))
        ],
    ),
    ability(
        "Flash of Brilliance", "WG-45", cost=3, classes=MAGE, talents=("Arcane",), ongoing=[], unplayable=COLLECTION
    ),
    ability(
        "Frozen Solid",
        "WG-46",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=next_time_this_turn(target(OPPONENT), instead_of_drawing(draw(1))),
    ),
    ability(
        "Ice Nova",
        "WG-47",
        cost=4,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        powers=[play_only(OPPONENTS_TURN)],
        effect=this_turn((ABILITY | ALLY | EQUIPMENT | HERO) & of(TURN_PLAYER), CANT_ATTACK, CANT_EXHAUST),
    ),
    ability(
        "Lesson of the Arcane",
        "WG-48",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        powers=[taught_by("Mage")],
        effect=if_(
            there_is(tagged("Mage") & YOURS & DEFENDING),
            remove_from_combat(tagged("Mage") & YOURS & DEFENDING),
            draw(1),
        ),
    ),
    ability(
        "Netherwind Presence",
        "WG-49",
        cost=7,
        classes=MAGE,
        tags=("Talent",),
        talents=("Arcane",),
        requires=("Arcane",),
        effect=draw(7),
    ),
    ability(
        "Scald",
        "WG-50",
        cost=4,
        classes=MAGE,
        talents=("Fire",),
        effect=attach(target(EQUIPMENT)),
        ongoing=[has(HOST, LOSES_POWERS), when(start_of_turn(), deal(2, FIRE, hero_of(HOST)))],
    ),
]

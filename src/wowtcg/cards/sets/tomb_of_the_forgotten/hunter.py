"""Tomb of the Forgotten: Hunter cards."""

from wowtcg.cards.sets.aftermath_shared import COSTLY, was_dealt
from wowtcg.powers import *

CARDS = [
    ability(
        "Cobra Sting",
        "TOF-20",
        cost=4,
        classes=HUNTER,
        tags=("Sting",),
        talents=("Survival",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(start_of_turn(), deal(1, NATURE, HOST)),
            when(end_of_turn(), ready(RESOURCE & YOURS), if_=was_dealt(HOST, 5)),
        ],
    ),
    ability(
        "Hunter's Focus",
        "TOF-21",
        cost=1,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=this_turn(target(ALLY), stats(2), LONG_RANGE),
    ),
    ability(
        "Interfering Shot",
        "TOF-22",
        cost=1,
        classes=HUNTER,
        talents=("Survival",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, cant_attack(YOUR_HERO))],
    ),
    ability(
        "Obliterating Trap",
        "TOF-23",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=[destroy(target(ALLY & ATTACKING)), if_(is_(TARGET, COSTLY), DELVE)],
    ),
    ally(
        "Uberserc",
        "TOF-24",
        cost=5,
        atk=4,
        health=7,
        deals=FIRE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Core Hound", "Pet (1)"),
        requires=("Beast Mastery",),
        unplayable=TWO_DEFENDERS,
    ),
]

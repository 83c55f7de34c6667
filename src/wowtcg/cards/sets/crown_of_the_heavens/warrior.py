"""Crown of the Heavens: Warrior cards."""

from wowtcg.cards.sets.aftermath_shared import cheaper_if
from wowtcg.powers import *

CARDS = [
    ability(
        "Bladestorm",
        "COH-52",
        cost=6,
        classes=WARRIOR,
        talents=("Arms",),
        requires=("Arms",),
        effect=attach(target(WEAPON & YOURS)),
        ongoing=[has(HOST, stats(3)), when(enters_play(), deal(atk_of(HOST), MELEE, ALLY & OPPOSING))],
    ),
    ability(
        "Boundless Rage",
        "COH-53",
        cost=1,
        classes=WARRIOR,
        talents=("Fury",),
        powers=[ETERNAL],
        effect=this_turn(target(ALLY), stats(per(1, RESOURCE & YOURS))),
    ),
    ability(
        "Brutal Strike",
        "COH-54",
        cost=1,
        classes=WARRIOR,
        talents=("Fury",),
        effect=choose_one(deal(1, MELEE, target(ALLY)), destroy(target(ALLY & DAMAGED, slot=2))),
    ),
    ability(
        "Destructive Disarm",
        "COH-55",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        powers=[cheaper_if(2, there_is(WEAPON & YOURS))],
        effect=destroy(target(ARMOR | WEAPON)),
    ),
    ability(
        "Infectious Brutality",
        "COH-56",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[power(ACTIVATE, effect=this_turn(target(ALLY), stats(2)), only=YOUR_TURN)],
    ),
]

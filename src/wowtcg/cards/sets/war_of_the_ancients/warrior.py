"""War of the Ancients: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blind Rage",
        "WOA-64",
        cost=2,
        classes=WARRIOR,
        tags=("Attachment",),
        talents=("Fury",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(3, 3), ATTACKS_AT_RANDOM, MUST_ATTACK)],
    ),
    ability(
        "Bloodthirsty Shout",
        "WOA-65",
        cost=3,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        effect=this_turn(CHARACTER & YOURS, stats(2)),
    ),
    ability(
        "Combat Stance",
        "WOA-66",
        cost=4,
        classes=WARRIOR,
        tags=("Stance (1)",),
        talents=("Arms",),
        ongoing=[
            has(YOU, cant_play(~ALLY & ~tagged("Stance")), CANT_COMPLETE_QUESTS),
            has(ALLY & YOURS, assault(x_is(cost_of(THIS)))),
        ],
    ),
    ability(
        "Decimate",
        "WOA-67",
        cost=3,
        classes=WARRIOR,
        talents=("Protection",),
        effect=destroy(target(EQUIPMENT, up_to=2)),
    ),
    ability(
        "Raging Blow",
        "WOA-68",
        cost=9,
        classes=WARRIOR,
        talents=("Fury",),
        requires=("Fury",),
        effect=deal(15, MELEE, target(HERO & OPPOSING)),
    ),
    ability(
        "Ruthless Execution",
        "WOA-69",
        cost=2,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[destroy(target(ALLY & DAMAGED)), draw(1)],
    ),
    ability(
        "Strife",
        "WOA-70",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[has(HERO, assault(3)), has(anywhere(CARD), deals_unpreventable()), has(CHARACTER, CANT_BE_HEALED)],
    ),
]

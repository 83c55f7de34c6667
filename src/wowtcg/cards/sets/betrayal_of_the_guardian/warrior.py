"""Betrayal of the Guardian: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bastion of Defense",
        "BOTG-54",
        cost=3,
        classes=WARRIOR,
        tags=("Attachment",),
        talents=("Protection",),
        requires=("Protection",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(4, 4), PROTECTOR, when(end_of_turn(), may(ready(THIS))))],
    ),
    ability(
        "Brutal Steel",
        "BOTG-55",
        cost=5,
        classes=WARRIOR,
        tags=("Attachment",),
        talents=("Arms",),
        effect=attach(target(WEAPON)),
        ongoing=[has(HOST, stats(10))],
    ),
    ability(
        "Fortified Defenses",
        "BOTG-56",
        cost=4,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[
            has(YOUR_HERO, PROTECTOR),
            power(ACTIVATE, effect=ready(target(CHARACTER)), only=there_is(ALLY & YOURS, at_least(5))),
        ],
    ),
    ability(
        "Fury of the Ages",
        "BOTG-57",
        cost=7,
        classes=WARRIOR,
        talents=("Fury",),
        powers=[RIFT],
        ongoing=[has(ALLY & YOURS, FEROCITY)],
    ),
    ability(
        "Timeless Resilience",
        "BOTG-58",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        powers=[ECHO],
        effect=lasting(target(CHARACTER), prevent_next(2)),
    ),
]

"""Wrathgate: Warrior cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Expertise of Steel",
        "WG-86",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[
            has(YOUR_HERO, DUAL_WIELD),
            has(WEAPON & YOURS & tagged("Axe"), stats(2)),
            has(WEAPON & YOURS & tagged("Sword"), strikes_for_less(2)),
        ],
    ),
    ability(
        "Flawless Defense",
        "WG-87",
        cost=4,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[has(YOUR_HERO, PROTECTOR), has(YOUR_HERO, stats(1), while_=is_(YOUR_HERO, DEFENDING))],
    ),
    ability(
        "Impede",
        "WG-88",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        effect=to_top(target((ALLY | WEAPON) & of_damage_type(SHADOW | HOLY | FIRE))),
    ),
    ability(
        "Lesson of the Call",
        "WG-89",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        powers=[taught_by("Warrior")],
        effect=to_top(target(ALLY)),
    ),
    ability(
        "Mortal Slash",
        "WG-90",
        cost=1,
        classes=WARRIOR,
        talents=("Arms",),
        effect=attach(target(CHARACTER)),
        ongoing=[has(HOST, CANT_BE_HEALED), when(start_of_turn(), deal(1, MELEE, HOST))],
    ),
    ability(
        "Requite",
        "WG-91",
        cost=2,
        classes=WARRIOR,
        talents=("Fury",),
        effect=deal(4, MELEE, target(CHARACTER & DAMAGED)),
    ),
    ability(
        "Wrecking Crew",
        "WG-92",
        cost=2,
        instant=True,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Arms",),
        requires=("Arms",),
        effect=attempt(
            interrupt(target(EQUIPMENT & ON_CHAIN)),
            then=create(token("Warrior", atk=0, health=1, powers=[assault(2)]), 3),
        ),
    ),
]

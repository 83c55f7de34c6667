"""War of the Elements: Warrior cards."""

from wowtcg.cards.sets.worldbreaker.common import NO_READY_RESOURCES
from wowtcg.powers import *

CARDS = [
    ability(
        "Burning Rage",
        "WOE-95",
        cost=4,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[has(ALLY & YOURS, stats(2), while_=NO_READY_RESOURCES)],
    ),
    ability(
        "Dauntless Defender",
        "WOE-96",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        effect=[this_turn(target(ALLY), PROTECTOR), this_turn(TARGET, stats(4), while_=is_(TARGET, DEFENDING))],
    ),
    ability(
        "Enraged Regeneration",
        "WOE-97",
        cost=2,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[
            when(
                provided(deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)), is_(YOUR_HERO, ATTACKING)),
                heal(3, YOUR_HERO),
            )
        ],
    ),
    ability(
        "Merciless Strikes",
        "WOE-99",
        cost=3,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=deal(3, MELEE, CHARACTER & OPPOSING & DAMAGED),
    ),
    ability(
        "Peerless Guard",
        "WOE-100",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        effect=[next_time_this_turn(target(ALLY & YOURS & DEFENDING), redirect(YOUR_HERO, COMBAT_DAMAGE)), draw(1)],
    ),
    ability(
        "Shattering Throw",
        "WOE-101",
        cost=4,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[
            when(enters_play(), may(destroy(target(EQUIPMENT)))),
            power(ACTIVATE, effect=this_turn(target(WEAPON & YOURS), THROWN)),
        ],
    ),
]

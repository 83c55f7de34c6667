"""Icecrown: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Command Decision",
        "ICE-81",
        cost=3,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[power(1, ACTIVATE, effect=this_turn(target(ALLY & YOURS), PROTECTOR))],
    ),
    ability(
        "Conquering Shout",
        "ICE-82",
        cost=4,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        ongoing=[has(ALLY & YOURS, assault(2))],
    ),
    ability(
        "Fit of Rage",
        "ICE-83",
        cost=2,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[
            power(
                2,
                ACTIVATE,
                destroy(choose(EQUIPMENT & YOURS)),
                effect=deal(cost_of(DESTROYED), MELEE, target(CHARACTER)),
            )
        ],
    ),
    ability(
        "Heroic Throw",
        "ICE-84",
        cost=4,
        classes=WARRIOR,
        talents=("Arms",),
        powers=[alternate_cost(discard(choose(WEAPON & IN_YOUR_HAND)))],
        effect=deal(4, RANGED, target(CHARACTER)),
    ),
    ability(
        "Payment of Blood",
        "ICE-85",
        cost=4,
        classes=WARRIOR,
        talents=("Fury",),
        effect=attempt(
            destroy(target(EQUIPMENT)),
            then=[put_damage(x_is(cost_of(DESTROYED)), YOUR_HERO), draw(x_is(cost_of(DESTROYED)))],
        ),
    ),
    ability(
        "Pierce",
        "ICE-86",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        effect=[attach(target(ALLY)), deal(2, MELEE, TARGET)],
        ongoing=[has(HOST, stats(health=-2))],
    ),
    ability(
        "Warbringer",
        "ICE-87",
        cost=1,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[
            power(
                ACTIVATE,
                effect=this_turn(
                    (ABILITY | EQUIPMENT) & with_class_icon(WARRIOR) & IN_YOUR_HAND, IS_INSTANT, ends_when=plays()
                ),
            )
        ],
    ),
]

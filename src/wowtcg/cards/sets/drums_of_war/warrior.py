"""Drums of War: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Absolute Poise",
        "DOW-83",
        cost=3,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        effect=interrupt(target((ABILITY | EQUIPMENT) & ON_CHAIN)),
    ),
    ability(
        "Battle Tactics",
        "DOW-84",
        cost=7,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[
            has(CHARACTER & OPPOSING, MUST_ATTACK),
            when(proposes_attack(CHARACTER & OPPOSING), may(make_defender(choose(CHARACTER)))),
        ],
    ),
    ability(
        "Behead",
        "DOW-85",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=if_(is_(target(ALLY), DAMAGED), destroy(TARGET), otherwise=deal(1, MELEE, TARGET)),
    ),
    ability(
        "Enduring Shout",
        "DOW-86",
        cost=3,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        ongoing=[has(ALLY & YOURS, stats(2, 2), PROTECTOR, while_=there_is(ALLY & YOURS, exactly(1)))],
    ),
    ability("Menace", "DOW-87", cost=2, classes=WARRIOR, talents=("Fury",), effect=to_top(target(ALLY))),
    ability(
        "Taunt",
        "DOW-88",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        effect=attach(target(CHARACTER)),
        ongoing=[has(HOST, MUST_ATTACK, attacks_only(YOUR_HERO))],
    ),
    ability(
        "War of Attrition",
        "DOW-89",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[
            put_damage_divided(ALL, choose(ALLY & YOURS)),
            keep(DAMAGE_PUT),
            by(OPPONENT, put_damage_divided(KEPT_NUMBER, choose(ALLY & YOURS))),
        ],
    ),
    ability(
        "Weapon Mastery",
        "DOW-90",
        cost=2,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Fury",),
        requires=("Fury",),
        ongoing=[
            when(plays(WEAPON & tagged("Melee")), add_counters("strength")),
            has(WEAPON & YOURS & tagged("Melee"), stats(per(1, counters("strength")))),
        ],
    ),
]

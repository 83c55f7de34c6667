"""Icecrown: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Feral Dominance",
        "ICE-25",
        cost=2,
        classes=DRUID,
        talents=("Feral",),
        ongoing=[
            power(
                1,
                ACTIVATE,
                effect=[
                    targeting(target(tagged("Druid") & YOURS)),
                    one_of(this_turn(TARGET, assault(1)), this_turn(TARGET, PROTECTOR)),
                ],
            )
        ],
    ),
    ability(
        "Gale Winds",
        "ICE-26",
        cost=5,
        classes=DRUID,
        tags=("Talent",),
        talents=("Balance",),
        requires=("Balance",),
        ongoing=[has(ABILITY & YOURS, PAYS_AS_RESOURCE)],
    ),
    ability(
        "Mark of Life",
        "ICE-27",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2, 2), mend(1))],
    ),
    ability(
        "Natural Reclamation",
        "ICE-28",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[when(completes(), may(create(token("Treant", atk=1, health=1))))],
    ),
    ability(
        "Predatory Sense",
        "ICE-29",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)", "Combo"),
        talents=("Feral",),
        effect=this_turn(YOUR_HERO, assault(2)),
        ongoing=[has(YOUR_HERO, CAT_FORM)],
    ),
    ability(
        "Ravage",
        "ICE-30",
        cost=1,
        classes=DRUID,
        tags=("Combo",),
        talents=("Feral",),
        effect=deal(either(2, 4, there_is(tagged("Form") & YOURS)), MELEE, target(ALLY)),
    ),
    ability(
        "Savage Roar",
        "ICE-31",
        cost=1,
        classes=DRUID,
        talents=("Feral",),
        powers=[finishing_move()],
        ongoing=[
            as_(enters_play(), add_counters("roar", X)),
            has(YOUR_HERO, assault(per(1, counters("roar", GRANTOR))), while_=there_is(tagged("Form") & YOURS)),
        ],
    ),
]

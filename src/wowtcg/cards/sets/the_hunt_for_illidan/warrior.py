"""The Hunt for Illidan: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Disarm",
        "HFI-105",
        cost=1,
        classes=WARRIOR,
        talents=("Protection",),
        effect=destroy(WEAPON & of(target(PLAYER))),
    ),
    ability(
        "Duty Bound",
        "HFI-106",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        ongoing=[has(YOUR_HERO, PROTECTOR), when(protects(YOUR_HERO), ready(YOUR_HERO))],
    ),
    ability(
        "Finishing Shout",
        "HFI-107",
        cost=5,
        instant=True,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        ongoing=[has(ALLY & YOURS, stats(1, 1)), has(ALLY & OPPOSING, stats(-1, -1))],
    ),
    ability(
        "Infuriate",
        "HFI-108",
        cost=4,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[when(is_dealt_damage(YOUR_HERO, COMBAT_DAMAGE), ready(choose(RESOURCE & YOURS, up_to=THAT_MUCH)))],
    ),
    ability(
        "Pummel",
        "HFI-109",
        cost=3,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        powers=[alternate_cost(exhaust(choose(WEAPON & YOURS & tagged("Melee"))))],
        effect=interrupt(target(ABILITY & ON_CHAIN)),
    ),
    ability(
        "Slay or Stay",
        "HFI-110",
        cost=1,
        classes=WARRIOR,
        talents=("Fury", "Protection"),
        effect=choose_one(destroy(target(ALLY & DAMAGED)), attach(target(ALLY, slot=2))),
        ongoing=[has(HOST, PROTECTOR)],
    ),
    ability(
        "Sweeping Strikes",
        "HFI-111",
        cost=5,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Arms",),
        requires=("Arms",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, ALLY, damage(combat=True, with_=WEAPON & tagged("Melee"))),
                deal(THAT_MUCH, MELEE, CHARACTER & of(THAT) & other_than(THAT)),
            )
        ],
    ),
    ability(
        "Taste for Blood",
        "HFI-112",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=draw(per(1, CHARACTER & OPPOSING & DAMAGED)),
    ),
    ability(
        "Taunting Blows",
        "HFI-113",
        cost=3,
        instant=True,
        classes=WARRIOR,
        talents=("Arms",),
        effect=[
            deal(1, MELEE, CHARACTER & OPPOSING),
            this_turn(DAMAGED_THIS_WAY, MUST_ATTACK, attacks_only(YOUR_HERO)),
        ],
    ),
    ability(
        "Vitality",
        "HFI-114",
        cost=4,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[
            when(start_of_turn(), add_counters("might")),
            has(YOUR_HERO, stats(per(1, counters("might"))), while_=is_(YOUR_HERO, ATTACKING)),
            has(YOUR_HERO, stats(health=per(1, counters("might")))),
        ],
    ),
]

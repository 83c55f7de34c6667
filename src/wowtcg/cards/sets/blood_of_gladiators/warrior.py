"""Blood of Gladiators: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "The Benefits of Practice",
        "BOG-75",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Arms",),
        effect=[
            deal(1, MELEE, target(CHARACTER)),
            may(first(choose(WEAPON & YOURS)), then=add_counters("+1 ATK", per(1, DAMAGE_DEALT), CHOSEN)),
        ],
    ),
    ability(
        "Cowering Shout",
        "BOG-76",
        cost=2,
        instant=True,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        effect=this_turn(target(ALLY), stats(-3, -3)),
    ),
    ability(
        "Defiance",
        "BOG-77",
        cost=3,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[
            has(CHARACTER, CANT_ATTACK, while_=all_of(OPPONENTS_TURN, happened(attacks(CHARACTER & other_than(IT)))))
        ],
    ),
    ability(
        "A Final Sacrifice",
        "BOG-78",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[
            this_turn(target(CHARACTER & YOURS), stats(3, 3)),
            next_time(when(start_of_turn(PLAYER), destroy(TARGET))),
        ],
    ),
    ability(
        "A Flawless Advance",
        "BOG-79",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[
            when(joins_party(ALLY & YOURS & with_cost(exactly(count(RESOURCE & YOURS)))), add_counters("strength")),
            has(ALLY & YOURS, stats(per(1, counters("strength")), per(1, counters("strength")))),
        ],
    ),
    ability(
        "Pulverize",
        "BOG-80",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=choose_one(
            destroy(target(ALLY & DAMAGED)), destroy(target((ABILITY | EQUIPMENT) & with_counter(), slot=2))
        ),
    ),
    ability(
        "Shield Wall",
        "BOG-81",
        cost=4,
        classes=WARRIOR,
        talents=("Protection",),
        effect=create(token("Wall", kind=ARMOR, defense=1), 3),
    ),
]

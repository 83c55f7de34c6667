"""Scourgewar: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Death Wish",
        "SW-104",
        cost=2,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Fury",),
        requires=("Fury",),
        ongoing=[power(ACTIVATE, effect=this_turn(HERO, stats(3)))],
    ),
    ability(
        "Debilitating Shout",
        "SW-105",
        cost=6,
        classes=WARRIOR,
        tags=("Shout",),
        talents=("Fury",),
        ongoing=[
            has((ALLY | WEAPON) & OPPOSING, stats(-2)),
            death_rattle(this_turn(target((ALLY | WEAPON) & OPPOSING), stats(-4))),
        ],
    ),
    ability(
        "Gushing Wound",
        "SW-106",
        cost=3,
        classes=WARRIOR,
        talents=("Arms",),
        effect=attach(target(HERO)),
        ongoing=[when(start_of_turn(), deal(3, MELEE, HOST), by(controller_of(HOST), may(draw(1))))],
    ),
    ability(
        "Human Shield",
        "SW-107",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        effect=this_turn(ALLY & YOURS, redirect(YOUR_HERO)),
    ),
    ability(
        "Provoke",
        "SW-108",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(controller_of(HOST)),
                deal(1, MELEE, HOST),
                this_turn(DAMAGED_THIS_WAY, MUST_ATTACK, attacks_only(YOUR_HERO)),
            )
        ],
    ),
    ability(
        "Recklessness",
        "SW-109",
        cost=2,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[
            when(start_of_turn(), add_counters("abandon")),
            has(YOUR_HERO, deals_more(x_is(counters("abandon"))), takes_more(x_is(counters("abandon")))),
        ],
    ),
    ability(
        "Reconstruct",
        "SW-110",
        cost=2,
        classes=WARRIOR,
        talents=("Arms",),
        effect=if_(
            is_(target(EQUIPMENT & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
            put_into_play(TARGET),
        ),
    ),
    ability(
        "Ruination",
        "SW-111",
        cost=5,
        classes=WARRIOR,
        talents=("Arms",),
        effect=choose_one(destroy(target(ALLY)), destroy(target(WEAPON, slot=2)), up_to=ALL),
    ),
    ability(
        "Shield Block",
        "SW-112",
        cost=3,
        instant=True,
        classes=WARRIOR,
        talents=("Protection",),
        powers=[alternate_cost(exhaust(choose(tagged("Shield") & YOURS)))],
        effect=this_turn(YOUR_HERO, prevent()),
    ),
]

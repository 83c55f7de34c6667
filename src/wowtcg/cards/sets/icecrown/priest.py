"""Icecrown: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Desperate Condemnation",
        "ICE-53",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=if_(compare(damage_on(YOUR_HERO), at_least(15)), deal(5, HOLY, target(ALLY), unpreventable=True)),
    ),
    ability(
        "Desperate Plea",
        "ICE-54",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=if_(compare(damage_on(YOUR_HERO), at_least(15)), heal(10, YOUR_HERO)),
    ),
    ability(
        "Mind Sear",
        "ICE-55",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        effect=deal(2, SHADOW, CHARACTER & OPPOSING),
        ongoing=[
            when(start_of_turn(), deal(2, SHADOW, CHARACTER & OPPOSING & where(not_(there_is(IN_HAND & of(IT))))))
        ],
    ),
    ability(
        "Power Infusion",
        "ICE-56",
        cost=3,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Discipline",),
        requires=("Discipline",),
        ongoing=[
            when(start_of_turn(), add_counters("haste")),
            has(YOU, pays_less_to_play(per(1, counters("haste"))), while_=not_(happened(plays()))),
        ],
    ),
    ability(
        "Prayer of Spirit",
        "ICE-57",
        cost=4,
        classes=PRIEST,
        talents=("Discipline",),
        ongoing=[power(ACTIVATE, effect=ready(choose(RESOURCE & YOURS, per(1, ALLY & YOURS))))],
    ),
    ability(
        "Prayer of Vitality",
        "ICE-58",
        cost=3,
        classes=PRIEST,
        talents=("Discipline",),
        effect=heal(ALL, ALLY & YOURS),
        ongoing=[has(ALLY & YOURS, stats(health=1))],
    ),
    ability("Psychic Shriek", "ICE-59", cost=4, classes=PRIEST, talents=("Shadow",), effect=to_hand(ALLY)),
]

"""War of the Ancients: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Gifted Heal",
        "WOA-36",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[heal(4, YOUR_HERO), if_(is_(YOUR_HERO, UNDAMAGED), draw(1))],
    ),
    ability(
        "Guardian Spirit",
        "WOA-37",
        cost=1,
        classes=PRIEST,
        talents=("Holy",),
        requires=("Holy",),
        effect=[
            heal(ALL, target(ALLY & FRIENDLY)),
            if_(
                compare(remaining_health_of(YOUR_HERO), more_than(health_of(TARGET))),
                may(put_damage(minus(remaining_health_of(YOUR_HERO), health_of(TARGET)), YOUR_HERO)),
                otherwise=may(remove_damage(minus(health_of(TARGET), remaining_health_of(YOUR_HERO)), YOUR_HERO)),
            ),
        ],
    ),
    ability(
        "Mind Crush",
        "WOA-38",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        effect=by(target(OPPONENT), destroy(choose(ALLY & YOURS)), remove_from_game(top(atk_of(DESTROYED)))),
    ),
    ability(
        "Power Word: Tenacity",
        "WOA-39",
        cost=3,
        instant=True,
        classes=PRIEST,
        tags=("Attachment",),
        talents=("Discipline",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(health=10))],
    ),
    ability(
        "Redeeming Dispel",
        "WOA-40",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=choose_one(destroy(target(ABILITY)), to_hand(target(ALLY & IN_YOUR_GRAVEYARD, slot=2))),
    ),
    ability(
        "Shadow Word: Devour",
        "WOA-41",
        cost=4,
        classes=PRIEST,
        tags=("Attachment",),
        talents=("Shadow",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(
                start_of_turn(),
                add_counters("death"),
                deal(per(1, counters("death")), SHADOW, HOST),
                heal(per(1, counters("death")), YOUR_HERO),
            )
        ],
    ),
    ability(
        "Spirit Shield",
        "WOA-42",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=next_time_this_turn(target(CHARACTER), prevent(then=heal(THAT_MUCH, THAT))),
    ),
]

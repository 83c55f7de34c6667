"""Twilight of the Dragons: Priest cards."""

from wowtcg.cards.sets.worldbreaker.common import ABILITY_ALLY_OR_EQUIPMENT, TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Favor of Spirit",
        "TOD-62",
        cost=1,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(may(destroy(target(ABILITY)))),
    ),
    ability(
        "Holy Blaze",
        "TOD-64",
        cost=6,
        classes=PRIEST,
        talents=("Holy",),
        effect=deal(4, HOLY, target(ALLY, up_to=2), unpreventable=True),
    ),
    ability(
        "Inner Will",
        "TOD-65",
        cost=3,
        classes=PRIEST,
        talents=("Discipline",),
        effect=next_time_this_turn(YOU, pays_less_to_play(x_is(highest(Stat.COST, ABILITY_ALLY_OR_EQUIPMENT & YOURS)))),
    ),
    ability(
        "Power Word: Absorb",
        "TOD-66",
        cost=3,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=[next_time_this_turn(target(CHARACTER), prevent()), draw(1)],
    ),
    ability(
        "Power Word: Barrier",
        "TOD-67",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        requires=("Discipline",),
        ongoing=[
            as_(enters_play(), add_counters("bubble", 2)),
            has(
                CHARACTER & YOURS,
                if_would_take(
                    attempt(remove_counters("bubble"), then=prevent_it()),
                    if_(compare(counters("bubble"), exactly(0)), destroy(THIS)),
                ),
            ),
        ],
    ),
    ability(
        "Psychic Melt",
        "TOD-68",
        cost=4,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=by(target(OPPONENT), destroy(choose(ALLY & YOURS))),
    ),
    ability(
        "Twisted Mind Spike",
        "TOD-69",
        cost=1,
        classes=PRIEST,
        talents=("Shadow",),
        powers=[TWISTED_COST],
        effect=[deal(3, SHADOW, target(ALLY)), by(controller_of(TARGET), discard(1))],
    ),
]

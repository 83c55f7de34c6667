"""Wrathgate: Priest cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Dementia",
        "WG-58",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        effect=by(
            target(PLAYER),
            to_graveyard(top(2)),
            if_(
                any_of(
                    there_is(ABILITY & among(PUT), exactly(2)),
                    there_is(ALLY & among(PUT), exactly(2)),
                    there_is(EQUIPMENT & among(PUT), exactly(2)),
                ),
                discard(2),
            ),
        ),
    ),
    ability(
        "Fright",
        "WG-59",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=by(target(OPPONENT), to_hand(choose(ALLY & YOURS))),
    ),
    ally(
        "Holy Guardian",
        "WG-60",
        cost=2,
        atk=3,
        health=3,
        deals=HOLY,
        classes=PRIEST,
        tags=("Pet (1)", "Guardian"),
        powers=[PROTECTOR, deals_unpreventable(), has(HERO & OPPOSING, cant_deal(damage(HOLY)))],
    ),
    ability(
        "Lesson of the Light",
        "WG-61",
        cost=3,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        powers=[taught_by("Priest")],
        effect=deal(2, HOLY, target(CHARACTER), unpreventable=True),
    ),
    ability(
        "Power Word: Faith",
        "WG-62",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, mend(3)), when(heals(HOST), may(destroy(target(ABILITY))))],
    ),
    ability(
        "Sacred Circle",
        "WG-63",
        cost=3,
        classes=PRIEST,
        talents=("Holy",),
        effect=if_(
            is_(target(ALLY & of_damage_type(HOLY) & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
            put_into_play(TARGET),
        ),
    ),
]

"""Worldbreaker: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Dark Extortion",
        "WBR-73",
        cost=5,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[targeting(target(PLAYER)), gain_control(choose(ALLY & of(TARGET), by=TARGET))],
    ),
    ability(
        "Divine Fury",
        "WBR-74",
        cost=4,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        effect=[deal(5, HOLY, target(CHARACTER), unpreventable=True), heal(5, target(CHARACTER, slot=2))],
    ),
    ability(
        "Divine Hymn",
        "WBR-75",
        cost=2,
        classes=PRIEST,
        talents=("Holy",),
        ongoing=[
            when(start_of_turn(), heal(2, CHARACTER & YOURS)),
            when(end_of_turn(), if_(not_(there_is(ALLY & YOURS)), destroy(THIS))),
        ],
    ),
    ability(
        "Oppress",
        "WBR-77",
        cost=2,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attempt(destroy(target(ABILITY)), then=by(controller_of(TARGET), discard(1))),
    ),
    ability(
        "Power Word: Preservation",
        "WBR-78",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(-3, 3))],
    ),
    ability(
        "Power Word: Shelter",
        "WBR-79",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, prevent()), when(end_of_turn(PLAYER), destroy(THIS))],
    ),
    ability(
        "Psychic Wail",
        "WBR-80",
        cost=1,
        classes=PRIEST,
        talents=("Shadow",),
        powers=[stash(exhaust(target(RESOURCE)))],
        effect=by(target(PLAYER), to_hand(choose(ALLY & YOURS))),
    ),
    ability(
        "Seeping Shadows",
        "WBR-81",
        cost=3,
        classes=PRIEST,
        talents=("Shadow",),
        effect=attach(target(HERO)),
        ongoing=[
            when(start_of_turn(), deal(2, SHADOW, HOST), to_graveyard(top(x_is(DAMAGE_DEALT), of=controller_of(HOST))))
        ],
    ),
    ability(
        "Spiritual Harmony",
        "WBR-82",
        cost=3,
        classes=PRIEST,
        talents=("Holy",),
        effect=attempt(to_hand(target(ALLY & IN_YOUR_GRAVEYARD)), then=heal(cost_of(TARGET), YOUR_HERO)),
    ),
]

"""Drums of War: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Dawn's Grace",
        "DOW-51",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=heal_divided(6, target(CHARACTER)),
    ),
    ability(
        "Equalize",
        "DOW-52",
        cost=5,
        classes=PRIEST,
        talents=("Discipline",),
        effect=[keep(count(YOURS)), by(PLAYER, destroy(choose(YOURS, minus(count(YOURS), KEPT_NUMBER))))],
    ),
    ability(
        "Exasperate",
        "DOW-53",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[keep(per(1, ALLY & YOURS & of_damage_type(SHADOW))), by(target(PLAYER), discard(KEPT_NUMBER))],
    ),
    ability(
        "Misery",
        "DOW-54",
        cost=2,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Shadow",),
        requires=("Shadow",),
        ongoing=[power(X, ACTIVATE, effect=by(target(PLAYER), to_graveyard(top(X))))],
    ),
    ability(
        "Precognition",
        "DOW-55",
        cost=X,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[
            reveal(IN_HAND & of(target(OPPONENT))),
            put_into_play(choose(ALLY & among(REVEALED) & with_cost(at_most(X)), by=TARGET)),
        ],
    ),
    ability(
        "Shadow Word: Anguish",
        "DOW-56",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=deal(5, SHADOW, both(target(ALLY), YOUR_HERO)),
    ),
    ability(
        "Sublimate",
        "DOW-57",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        effect=to_hand((ABILITY | EQUIPMENT) & OPPOSING),
    ),
    ability(
        "Vampiric Tendrils",
        "DOW-58",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[by(target(PLAYER), discard(2)), heal(cost_of(DISCARDED), YOUR_HERO)],
    ),
]

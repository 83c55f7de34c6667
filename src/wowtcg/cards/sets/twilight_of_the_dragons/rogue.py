"""Twilight of the Dragons: Rogue cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Break Steel",
        "TOD-70",
        cost=1,
        classes=ROGUE,
        talents=("Assassination",),
        effect=attempt(destroy(target(EQUIPMENT & EXHAUSTED)), then=deal(2, MELEE, hero_of(TARGET))),
    ),
    ability(
        "Favor of Mischief",
        "TOD-71",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(by(target(OPPONENT), discard(1))),
    ),
    ability(
        "Revealing Strike",
        "TOD-73",
        cost=3,
        classes=ROGUE,
        talents=("Combat",),
        requires=("Combat",),
        effect=by(
            target(OPPONENT),
            reveal(top()),
            keep(REVEALED),
            reveal(IN_YOUR_HAND),
            discard(IN_YOUR_HAND & same_type_as(KEPT)),
        ),
    ),
    ability(
        "Smoke Bomb",
        "TOD-74",
        cost=4,
        classes=ROGUE,
        talents=("Subtlety",),
        ongoing=[
            has(CHARACTER & OPPOSING, ATTACKS_AT_RANDOM),
            has(CHARACTER & YOURS, costs_more_to_target(2, ABILITY & OPPOSING)),
        ],
    ),
    ability(
        "Swindle",
        "TOD-75",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[ready(target(EQUIPMENT & OPPOSING)), gain_control(TARGET, THIS_TURN)],
    ),
    ability(
        "Twisted Massacre",
        "TOD-76",
        cost=5,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[TWISTED_COST],
        effect=destroy(ALLY & OPPOSING & EXHAUSTED),
    ),
    ability(
        "Vicious Strike",
        "TOD-77",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Combat",),
        effect=deal(3, MELEE, target(ALLY & with_cost(at_most(4)))),
    ),
]

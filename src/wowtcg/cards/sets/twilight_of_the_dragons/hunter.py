"""Twilight of the Dragons: Hunter cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Camouflage",
        "TOD-38",
        cost=4,
        classes=HUNTER,
        talents=("Survival",),
        ongoing=[
            power(
                2,
                ACTIVATE,
                effect=attempt(
                    remove_from_game(target(ALLY & YOURS)),
                    then=[keep(REMOVED), next_time(when(end_of_next_turn(OPPONENT), put_into_play(KEPT)))],
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    ally(
        "Cinder",
        "TOD-39",
        cost=2,
        atk=4,
        health=2,
        deals=FIRE,
        classes=HUNTER,
        tags=("Dragonhawk", "Pet (1)"),
        powers=[when(start_of_turn(), may(deal(1, FIRE, target(CHARACTER))))],
    ),
    ability(
        "Disengage",
        "TOD-40",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[remove_from_combat(target(CHARACTER & ATTACKING)), deal(1, RANGED, TARGET)],
    ),
    ability(
        "Explosive Hunt",
        "TOD-41",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=deal(8, FIRE, target(ALLY & tagged("Demon", "Dragonkin", "Elemental"))),
    ),
    ability(
        "Favor of the Hunt",
        "TOD-42",
        cost=2,
        classes=HUNTER,
        talents=("Survival",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(deal(2, FIRE, target(CHARACTER))),
    ),
    ability(
        "Master Marksman",
        "TOD-44",
        cost=2,
        classes=HUNTER,
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        ongoing=[
            has(YOUR_HERO, RANGED_DUAL_WIELD),
            has(WEAPON & YOURS & tagged("Ranged"), stats(1), strikes_for_less(1)),
        ],
    ),
    ally(
        "Nag the Twisted",
        "TOD-45",
        cost=6,
        atk=6,
        health=4,
        deals=NATURE,
        classes=HUNTER,
        tags=("Snake", "Pet (1)"),
        powers=[TWISTED_COST, when(enters_play(), may(destroy(target((ALLY | EQUIPMENT) & with_cost(at_least(4))))))],
    ),
]

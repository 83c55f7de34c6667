"""Blood of Gladiators: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Atonement",
        "BOG-40",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=this_turn(target(CHARACTER), prevent_dealt()),
    ),
    ability(
        "Divine Favor",
        "BOG-41",
        cost=5,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[
            power(
                ACTIVATE,
                require(compare(X, at_most(count(IN_YOUR_DECK)))),
                remove_from_game(top(X)),
                effect=heal(X, target(CHARACTER)),
            )
        ],
    ),
    ability(
        "Divine Justice",
        "BOG-42",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=attempt(
            exhaust(target(ALLY & OPPOSING & READY)),
            then=may(deal(atk_of(TARGET), MELEE, target(ALLY & other_than(TARGET), slot=2), by=TARGET)),
        ),
    ),
    ability(
        "Glimmer of Hope",
        "BOG-43",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=interrupt(target(ABILITY & ON_CHAIN & aimed_at(YOURS))),
    ),
    ability(
        "Reckoning of the Light",
        "BOG-44",
        cost=3,
        classes=PALADIN,
        talents=("Retribution",),
        effect=destroy((ABILITY | EQUIPMENT) & has_harmed(YOUR_HERO)),
    ),
    ability(
        "The Rewards of Faith",
        "BOG-45",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        effect=[
            deal(1, HOLY, target(CHARACTER), unpreventable=True),
            this_turn(choose(CHARACTER & other_than(TARGET)), prevent_next(per(1, DAMAGE_DEALT))),
        ],
    ),
    ability(
        "Sacred Moment",
        "BOG-46",
        cost=4,
        classes=PALADIN,
        talents=("Protection",),
        effect=lasting(CARD, CANT_READY, until=YOUR_NEXT_TURN_ENDS),
    ),
]

"""Crown of the Heavens: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "The Art of War",
        "COH-26",
        cost=6,
        classes=PALADIN,
        talents=("Retribution",),
        requires=("Retribution",),
        ongoing=[
            when(start_of_turn(), heal(highest(Stat.REMAINING_HEALTH, ALLY & YOURS), YOUR_HERO)),
            has(YOUR_HERO, stats(x_is(highest(Stat.ATK, ALLY & YOURS))), while_=YOUR_TURN),
        ],
    ),
    ability(
        "Blessing of the Devoted",
        "COH-27",
        cost=4,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=[attach(target(ALLY)), if_(is_(TARGET, with_cost(at_most(2))), draw(1))],
        ongoing=[has(HOST, stats(3, 3))],
    ),
    ability(
        "Divine Bulwark",
        "COH-28",
        cost=4,
        classes=PALADIN,
        talents=("Protection",),
        effect=attach(target(ALLY)),
        ongoing=[
            has(HOST, stats(4, 4)),
            has(HOST, instead_of_destruction(attempt(destroy(THIS), then=heal(ALL, THAT)))),
        ],
    ),
    ability(
        "Light of the Naaru",
        "COH-29",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        effect=[heal(ALL, target(ALLY & DEFENDING)), this_turn(TARGET, prevent_next(5, COMBAT_DAMAGE))],
    ),
    ability(
        "Vindicator's Shock",
        "COH-30",
        cost=1,
        classes=PALADIN,
        talents=("Holy",),
        effect=deal(1, HOLY, CHARACTER & OPPOSING, unpreventable=True),
    ),
]

"""Crown of the Heavens: Druid cards."""

from wowtcg.cards.sets.aftermath_shared import AFFORDABLE, TREANT, YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    ability(
        "Ferocious Cat Form",
        "COH-11",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)"),
        talents=("Feral",),
        ongoing=[has(YOUR_HERO, assault(per(1, YOUR_MONSTERS)))],
    ),
    ability(
        "Malfurion's Gift",
        "COH-12",
        cost=5,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        requires=("Restoration",),
        effect=[put_into_play(target(ALLY & AFFORDABLE & IN_YOUR_GRAVEYARD)), attach(PUT)],
        ongoing=[has(HOST, stats(2, 2)), when(leaves_play(), destroy(HOST))],
    ),
    ability(
        "Mark of Elderlimb",
        "COH-13",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=attach(target(ALLY)),
        ongoing=[when(deals_damage(HOST, HERO & OPPOSING), create(TREANT, 2))],
    ),
    ability(
        "Mark of the Ancients",
        "COH-14",
        cost=1,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[has(HOST, stats(1, 1), HARMONIZE)],
    ),
    ability(
        "Monstrous Boon",
        "COH-15",
        cost=4,
        classes=DRUID,
        talents=("Balance",),
        effect=[reveal(top(count(YOUR_MONSTERS))), place_additional(REVEALED, exhausted=True)],
    ),
    ability(
        "Wild Cascade",
        "COH-16",
        cost=6,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[when(start_of_turn(), create_copy(ALLY & YOURS & TOKEN))],
    ),
]

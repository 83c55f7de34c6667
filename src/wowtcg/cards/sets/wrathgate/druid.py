"""Wrathgate: Druid cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Blustering Winds",
        "WG-30",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=this_turn(target(CHARACTER, up_to=3), CANT_ATTACK, CANT_PROTECT),
    ),
    ability(
        "Dire Bear Form",
        "WG-31",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Bear Form", "Form (1)"),
        talents=("Feral",),
        ongoing=[has(YOUR_HERO, BEAR_FORM), has(YOUR_HERO, stats(health=per(5, ALLY & YOURS)))],
    ),
    ability(
        "Gift of the Earthmother",
        "WG-32",
        cost=4,
        instant=True,
        classes=DRUID,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(6, 6)), when(is_destroyed(HOST), draw(2))],
    ),
    ability(
        "Lesson of the Wild",
        "WG-33",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        powers=[taught_by("Druid")],
        effect=[to_resource_row(target(ALLY & ~TOKEN), for_owner=True), exhaust(PUT)],
    ),
    ability(
        "Nature's Vengeance",
        "WG-34",
        cost=5,
        classes=DRUID,
        talents=("Balance",),
        effect=[destroy(RESOURCE & YOURS), create(token("Treant", atk=1, health=1), per(2, DESTROYED))],
    ),
    ability(
        "Scent of Nature",
        "WG-35",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=heal(either(2, 6, happened(completes())), target(CHARACTER)),
    ),
    ability(
        "Stranglevine",
        "WG-36",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=attach(target((ABILITY | ALLY | EQUIPMENT) & OPPOSING)),
        ongoing=[
            has(HOST, CANT_READY_IN_READY_STEP),
            power(2, effect=attach(target((ABILITY | ALLY | EQUIPMENT) & OPPOSING)), only=YOUR_TURN),
        ],
    ),
]

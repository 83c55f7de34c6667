"""War of the Ancients: Mage cards."""

from wowtcg.cards.sets.worldbreaker.common import WATER_ELEMENTAL
from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Potency",
        "WOA-22",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        requires=("Arcane",),
        ongoing=[as_(enters_play(), enters_exhausted()), pays_for(ABILITY)],
    ),
    ability(
        "Arcane Unraveling",
        "WOA-23",
        cost=4,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=[
            interrupt(target(ABILITY & ON_CHAIN)),
            remove_from_game(INTERRUPTED),
            if_(is_(REMOVED, ABILITY & ~ONGOING), may(play_now(REMOVED))),
        ],
    ),
    ability(
        "Conjure Elementals",
        "WOA-24",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[when(start_of_turn(), may(pay(2), then=create(WATER_ELEMENTAL), otherwise=destroy(THIS)))],
    ),
    ability("Firestorm", "WOA-25", cost=5, instant=True, classes=MAGE, talents=("Fire",), effect=deal(3, FIRE, ALLY)),
    ability(
        "Ice Prison",
        "WOA-26",
        cost=5,
        classes=MAGE,
        tags=("Attachment",),
        talents=("Frost",),
        effect=[attach(target(ALLY & OPPOSING)), draw(1)],
        ongoing=[has(HOST, CANT_READY)],
    ),
    ability(
        "Manaflow", "WOA-27", cost=5, classes=MAGE, talents=("Arcane",), effect=draw(highest(Stat.COST, ALLY & YOURS))
    ),
    ability(
        "Reckless Fireball",
        "WOA-28",
        cost=2,
        classes=MAGE,
        talents=("Fire",),
        effect=[
            deal(4, FIRE, target(CHARACTER & OPPOSING)),
            may(
                discard(1),
                who=controller_of(TARGET),
                then=deal(4, FIRE, target(CHARACTER, slot=2, by=controller_of(TARGET)), by=hero_of(TARGET)),
            ),
        ],
    ),
]

"""Betrayal of the Guardian: Mage cards."""

from wowtcg.cards.sets.shared_timewalkers_one_offs import TOP_UNTIL_A_PAIR
from wowtcg.cards.sets.worldbreaker.common import WATER_ELEMENTAL
from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Shock",
        "BOTG-20",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=[deal(2, ARCANE, target(ALLY & OPPOSING)), this_turn(DAMAGED_THIS_WAY, LOSES_POWERS)],
    ),
    ability(
        "Critical Mass",
        "BOTG-21",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        requires=("Fire",),
        effect=[
            reveal(TOP_UNTIL_A_PAIR),
            deal(per(1, REVEALED), FIRE, CHARACTER & OPPOSING),
            shuffle_into_deck(among(REVEALED)),
        ],
    ),
    ability(
        "Flame Volley",
        "BOTG-22",
        cost=2,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(1, FIRE, ALLY & OPPOSING),
    ),
    ability(
        "Frost Stasis",
        "BOTG-23",
        cost=3,
        classes=MAGE,
        tags=("Attachment",),
        talents=("Frost",),
        effect=attach(target(ALLY & OPPOSING)),
        ongoing=[
            has(HOST, CANT_ATTACK, CANT_EXHAUST),
            when(is_dealt_damage(HOST), destroy(THAT), create(WATER_ELEMENTAL, 3)),
        ],
    ),
    ability(
        "Secrets of the Ages",
        "BOTG-24",
        cost=4,
        classes=MAGE,
        talents=("Arcane",),
        powers=[RIFT],
        effect=create_copy(target(ALLY & YOURS)),
    ),
    ability(
        "Timeless Arcana",
        "BOTG-25",
        cost=2,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        powers=[ECHO],
        effect=draw(1),
    ),
]

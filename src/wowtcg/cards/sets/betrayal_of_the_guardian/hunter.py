"""Betrayal of the Guardian: Hunter cards."""

from wowtcg.cards.sets.shared_timewalkers import hero_was_dealt, monster
from wowtcg.powers import *

CARDS = [
    ally(
        "Bitey",
        "BOTG-14",
        cost=5,
        atk=7,
        health=5,
        deals=MELEE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Cat", "Beast", "Pet (1)"),
        powers=[SMASH],
    ),
    ally(
        "Gahz'rilla",
        "BOTG-15",
        cost=7,
        atk=8,
        health=8,
        deals=FROST,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Hydra", "Beast", "Pet (1)"),
        powers=[
            PROTECTOR,
            when(
                is_dealt_damage(THIS, FATAL_DAMAGE),
                create(
                    monster(
                        "Hydra",
                        "Beast",
                        atk=4,
                        health=4,
                        deals=FROST,
                        powers=[
                            PROTECTOR,
                            when(
                                is_dealt_damage(THIS, FATAL_DAMAGE),
                                create(monster("Hydra", "Beast", atk=2, health=2, deals=FROST, powers=[PROTECTOR]), 2),
                            ),
                        ],
                    ),
                    2,
                ),
            ),
        ],
    ),
    ability(
        "Intervening Shot",
        "BOTG-16",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[to_hand(target(ALLY & YOURS & DEFENDING)), deal(5, RANGED, target(CHARACTER & ATTACKING, slot=2))],
    ),
    ability(
        "Piercing Shots",
        "BOTG-17",
        cost=2,
        classes=HUNTER,
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        ongoing=[
            has(CHARACTER & YOURS, deals_unpreventable()),
            when(end_of_turn(), may(draw(1)), if_=hero_was_dealt(5)),
        ],
    ),
    ability(
        "Timeless Aim",
        "BOTG-18",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        powers=[ECHO],
        effect=deal(2, RANGED, target(CHARACTER)),
    ),
    ability(
        "Wrath of the Ages",
        "BOTG-19",
        cost=5,
        classes=HUNTER,
        talents=("Beast Mastery",),
        powers=[RIFT],
        effect=this_turn(target(ALLY), doubles(atk=True), SMASH),
    ),
]

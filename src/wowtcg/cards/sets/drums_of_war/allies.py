"""Drums of War: allies."""

from wowtcg.powers import CONSPICUOUS, MELEE, ally

CARDS = [
    ally(
        "Dagg'um Ty'gor",
        "DOW-200",
        cost=5,
        atk=6,
        health=6,
        deals=MELEE,
        tags=("Two-Headed Ogre", "Ninja"),
        powers=[CONSPICUOUS],
    ),
]

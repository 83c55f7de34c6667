"""Archives."""

from wowtcg.cards.sets.shared_scourgewar import LICH_KING
from wowtcg.powers import *

CARDS = [
    master_hero(
        "The Lich King",
        "ARC-16",
        cost=11,
        atk=4,
        health=40,
        deals=FROST,
        tags=("Scourge", "Lich King"),
        requires=("Scourge", "Death Knight"),
        powers=[*LICH_KING],
    ),
]

"""BlizzCon 2007."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Mrglrglmrglmrrrlggg",
        "BZ07-1",
        cost=5,
        atk=2,
        health=2,
        deals=MELEE,
        tags=("Murloc",),
        powers=[when(attacks(), say(), create(token("Murloc", atk=1, health=1, powers=[FEROCITY]), 2))],
    ),
]

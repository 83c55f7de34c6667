"""BlizzCon 2011."""

from wowtcg.cards.sets.aftermath_shared import flips_for
from wowtcg.powers import *

CARDS = [
    hero(
        "Hogger",
        "BZ11-1",
        health=30,
        faction=MONSTER,
        tags=("Gnoll", "Warrior"),
        powers=[flips_for(5), excluding()],
        back=[when(start_of_turn(), create(token("Gnoll", atk=1, health=1, faction=MONSTER)))],
    ),
]

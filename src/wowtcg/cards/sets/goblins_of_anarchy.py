"""Goblins of Anarchy."""

from wowtcg.cards.sets.worldbreaker.common import assault_this_turn
from wowtcg.powers import *

declare_tags("Biker", "Cunning", "Money", "Power", "Time")

CARDS = [
    ally(
        "Cunning",
        "GOA-1",
        cost=2,
        atk=3,
        health=2,
        deals=NATURE,
        tags=("Goblin", "Hunter", "Biker", "Cunning (1)"),
        powers=[
            TIME_IS_MONEY,
            power(ACTIVATE, effect=deal(per(1, tagged("Biker") & YOURS), NATURE, CHARACTER & OPPOSING), only=YOUR_TURN),
        ],
    ),
    ally(
        "Money",
        "GOA-2",
        cost=2,
        atk=3,
        health=2,
        deals=MELEE,
        tags=("Goblin", "Rogue", "Biker", "Money (1)"),
        powers=[TIME_IS_MONEY, power(ACTIVATE, effect=draw(per(1, tagged("Biker") & YOURS)), only=YOUR_TURN)],
    ),
    ally(
        "Power",
        "GOA-3",
        cost=2,
        atk=3,
        health=2,
        deals=MELEE,
        tags=("Goblin", "Warrior", "Biker", "Power (1)"),
        powers=[
            TIME_IS_MONEY,
            power(
                ACTIVATE, effect=assault_this_turn(CHARACTER & YOURS, count(tagged("Biker") & YOURS)), only=YOUR_TURN
            ),
        ],
    ),
    ally(
        "Time",
        "GOA-4",
        cost=2,
        atk=3,
        health=2,
        deals=RANGED,
        tags=("Goblin", "Mage", "Biker", "Time (1)"),
        powers=[
            TIME_IS_MONEY,
            power(ACTIVATE, effect=to_resource_row(top(count(tagged("Biker") & YOURS))), only=YOUR_TURN),
        ],
    ),
]

"""Crown of the Heavens: Mage cards."""

from wowtcg.cards.sets.aftermath_shared import none_left
from wowtcg.powers import *

CARDS = [
    ability(
        "Flame Lance",
        "COH-21",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(3, FIRE, target(ALLY)),
    ),
    ability(
        "Frost Blast",
        "COH-22",
        cost=X,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=[deal(1, FROST, target(CHARACTER, X)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_PROTECT)],
    ),
    ability(
        "Ice Barrier",
        "COH-23",
        cost=3,
        classes=MAGE,
        talents=("Frost",),
        requires=("Frost",),
        ongoing=[
            as_(enters_play(), add_counters("ice", 3)),
            has(
                YOUR_HERO,
                if_would_take(attempt(remove_counters("ice"), then=prevent_it()), if_(none_left("ice"), destroy(THIS))),
            ),
            when(start_of_turn(), deal(5, FROST, target(HERO & OPPOSING))),
        ],
    ),
    ability(
        "Overload",
        "COH-24",
        cost=2,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=interrupt(target(ALLY & ON_CHAIN)),
    ),
    ability(
        "Shroud of the Archmage",
        "COH-25",
        cost=6,
        classes=MAGE,
        talents=("Arcane", "Fire", "Frost"),
        effect=attach(YOUR_HERO),
        ongoing=[
            has(
                HOST,
                power(ACTIVATE, effect=draw(1)),
                power(ACTIVATE, effect=deal(4, FIRE, target(HERO), by=YOUR_HERO)),
                power(ACTIVATE, effect=this_turn(target(ALLY), CANT_ATTACK, CANT_PROTECT)),
            )
        ],
    ),
]

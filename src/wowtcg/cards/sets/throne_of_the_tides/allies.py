"""Throne of the Tides: allies."""

from wowtcg.cards.sets.aftermath_shared import each_way
from wowtcg.powers import *

declare_tags("Erunak", "Fish", "Toshe")


CARDS = [
    ally(
        "Bloat the Bubble Fish",
        "TOT-220",
        cost=2,
        atk=0,
        health=1,
        deals=MELEE,
        tags=("Fish",),
        powers=[ELUSIVE, power(1, effect=this_turn(THIS, stats(1)))],
    ),
    ally(
        "Erunak Stonespeaker",
        "TOT-221",
        cost=5,
        atk=5,
        health=5,
        deals=FIRE,
        tags=("Broken", "Shaman", "Erunak (1)"),
        powers=[
            when(
                enters_play(),
                one_of(
                    *[
                        create(token(f"{element} Totem", kind=ABILITY | ALLY, atk=0, health=2))
                        for element in ("Air", "Earth", "Fire", "Water")
                    ]
                ),
            ),
            power(exhaust(choose(tagged("Air Totem") & YOURS)), effect=ready(THIS)),
            power(exhaust(choose(tagged("Earth Totem") & YOURS)), effect=this_turn(THIS, PROTECTOR)),
            power(exhaust(choose(tagged("Fire Totem") & YOURS)), effect=this_turn(THIS, stats(5))),
            power(exhaust(choose(tagged("Water Totem") & YOURS)), effect=heal(5, THIS)),
        ],
    ),
    ally(
        "Toshe Chaosrender",
        "TOT-222",
        cost=4,
        atk=0,
        health=0,
        deals=NATURE,
        tags=("Taunka", "Shaman", "Toshe (1)"),
        powers=[
            has(OPPONENT, CANT_COMPLETE_QUESTS),
            has(YOU, may_complete(QUEST & OPPOSING)),
            each_way(1, RESOURCE & OPPOSING & FACE_DOWN),
        ],
    ),
]

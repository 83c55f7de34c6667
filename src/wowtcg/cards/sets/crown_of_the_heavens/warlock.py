"""Crown of the Heavens: Warlock cards."""

from wowtcg.cards.sets.aftermath_shared import FOE_BADLY_HURT, fetch
from wowtcg.powers import *

declare_tags("Void Terror")


CARDS = [
    ability(
        "Banish Soul",
        "COH-46",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=remove_from_game(target(ALLY & ~tagged("Demon"))),
    ),
    ability(
        "Fire and Brimstone",
        "COH-47",
        cost=4,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Destruction",),
        requires=("Destruction",),
        effect=destroy(target(ABILITY | ALLY | EQUIPMENT)),
    ),
    ally(
        "Gakuri",
        "COH-48",
        cost=3,
        atk=2,
        health=4,
        deals=FIRE,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Imp", "Demon", "Pet (1)"),
        powers=[
            power(
                ACTIVATE,
                destroy(choose(ALLY & YOURS & OTHER & tagged("Monster", "Demon"))),
                effect=deal(4, FIRE, target(CHARACTER)),
            )
        ],
    ),
    ability(
        "Monstrous Void",
        "COH-49",
        cost=4,
        classes=WARLOCK,
        talents=("Demonology",),
        powers=[play_only(FOE_BADLY_HURT)],
        effect=create(
            token("Void Terror", "Demon", atk=5, health=5, deals=SHADOW, faction=MONSTER),
            per(1, CHARACTER & YOURS & tagged("Demon", "Monster")),
        ),
    ),
    ally(
        "Shaafun",
        "COH-50",
        cost=4,
        atk=4,
        health=4,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Felhunter", "Demon", "Pet (1)"),
        powers=[
            when(
                enters_play(),
                deal(per(1, CHARACTER & YOURS & tagged("Demon", "Monster")), SHADOW, target(ALLY & OPPOSING)),
            )
        ],
    ),
    ability(
        "Shroud of the Nethermancer",
        "COH-51",
        cost=6,
        classes=WARLOCK,
        talents=("Affliction", "Demonology", "Destruction"),
        effect=attach(YOUR_HERO),
        ongoing=[
            has(
                HOST,
                power(ACTIVATE, effect=[deal(2, SHADOW, target(HERO), by=YOUR_HERO), heal(2, YOUR_HERO, by=YOUR_HERO)]),
                power(ACTIVATE, effect=fetch(tagged("Demon"))),
                power(ACTIVATE, effect=deal(1, FIRE, ALLY, by=YOUR_HERO)),
            )
        ],
    ),
]

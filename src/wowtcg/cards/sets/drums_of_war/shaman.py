"""Drums of War: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Energized",
        "DOW-67",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=ready(target(ALLY)),
    ),
    ability(
        "Greater Chain Lightning",
        "DOW-68",
        cost=7,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal(respectively(5, 4, 3, 2, 1), NATURE, target(CHARACTER, up_to=5)),
    ),
    totem(
        "Grounding Totem",
        "DOW-69",
        cost=1,
        health=4,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Enhancement",),
        ongoing=[MUST_BE_TARGETED],
    ),
    ability(
        "Lightning Overload",
        "DOW-70",
        cost=3,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Elemental",),
        requires=("Elemental",),
        ongoing=[when(plays(ABILITY & ~ONGOING), attempt(destroy(THIS), then=copy_card(THAT)))],
    ),
    ability(
        "Natural Conduit",
        "DOW-71",
        cost=3,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[deal(3, NATURE, target(ALLY)), heal(3, YOUR_HERO)],
    ),
    totem(
        "Primal Totem",
        "DOW-72",
        cost=1,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Elemental",),
        ongoing=[when(is_destroyed(tagged("Totem") & YOURS), deal(1, NATURE, CHARACTER & OPPOSING, by=THAT))],
    ),
    ability(
        "Water Breathing",
        "DOW-73",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        ongoing=[has(YOU, may_complete(QUEST & IN_YOUR_HAND))],
    ),
    totem(
        "Winterstorm Totem",
        "DOW-74",
        cost=3,
        health=1,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Elemental",),
        ongoing=[
            when(
                start_of_turn(OPPONENT),
                deal(1, FROST, target(CHARACTER & of(THAT))),
                this_turn(DAMAGED_THIS_WAY, CANT_ATTACK),
            )
        ],
    ),
]

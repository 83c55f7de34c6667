"""Wrathgate: Hunter cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ally(
        "Banzai",
        "WG-37",
        cost=1,
        atk=0,
        health=3,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Hyena"),
        powers=[stats(per(1, IN_GRAVEYARD & OPPOSING))],
    ),
    ability(
        "Explosive Shot",
        "WG-38",
        cost=4,
        instant=True,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Survival",),
        requires=("Survival",),
        effect=attempt(
            destroy(target(ALLY & OPPOSING)), then=deal(cost_of(DESTROYED), FIRE, target(CHARACTER, slot=2))
        ),
    ),
    ability(
        "Eyes of the Beast",
        "WG-39",
        cost=1,
        classes=HUNTER,
        talents=("Beast Mastery",),
        ongoing=[power(1, exhaust(YOUR_HERO), effect=ready(target(tagged("Pet") & YOURS)))],
    ),
    ability(
        "Hail of Arrows",
        "WG-40",
        cost=3,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=deal(atk_of(choose(WEAPON & YOURS & tagged("Ranged"))), RANGED, target(CHARACTER, up_to=3)),
    ),
    ability(
        "Lesson of the Beast",
        "WG-41",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Beast Mastery",),
        powers=[taught_by("Hunter")],
        effect=[targeting(target(tagged("Pet") & YOURS)), deal(atk_of(TARGET), MELEE, target(ALLY, slot=2), by=TARGET)],
    ),
    ability(
        "Mongoose Bite",
        "WG-42",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[deal(2, MELEE, target(CHARACTER & ATTACKING)), this_turn(TARGET, stats(-2))],
    ),
    ally(
        "Mothra",
        "WG-43",
        cost=6,
        atk=6,
        health=7,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Moth"),
        powers=[PROTECTOR, when(becomes_exhausted(), ready(choose(RESOURCE & YOURS, up_to=3)))],
    ),
]

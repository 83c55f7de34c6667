"""Wrathgate: Shaman cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Ancestral Awakening",
        "WG-72",
        cost=4,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        effect=search(
            ALLY & with_cost(at_most(count(RESOURCE & YOURS))), put_into_play(FOUND, damage=minus(health_of(IT), 1))
        ),
    ),
    ability(
        "Astral Recall",
        "WG-73",
        cost=4,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=[
            remove_from_game(THIS),
            to_hand(
                both(
                    target(ABILITY & IN_YOUR_GRAVEYARD, up_to=1),
                    target(ALLY & IN_YOUR_GRAVEYARD, up_to=1, slot=2),
                    target(EQUIPMENT & IN_YOUR_GRAVEYARD, up_to=1, slot=3),
                )
            ),
        ],
    ),
    totem(
        "Fusion Totem",
        "WG-74",
        cost=2,
        instant=True,
        atk=0,
        health=1,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Elemental",),
        ongoing=[
            power(1, exhaust(choose(tagged("Air Totem") & YOURS)), effect=exhaust(target(ALLY))),
            power(1, exhaust(choose(tagged("Earth Totem") & YOURS)), effect=this_turn(target(ALLY), assault(2))),
            power(1, exhaust(choose(tagged("Fire Totem") & YOURS)), effect=deal(2, FIRE, target(ALLY), by=CHOSEN)),
            power(1, exhaust(choose(tagged("Water Totem") & YOURS)), effect=by(target(PLAYER), draw(1))),
        ],
    ),
    totem(
        "Gushing Totem",
        "WG-75",
        cost=3,
        atk=0,
        health=1,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Restoration",),
        ongoing=[when(enters_play((ABILITY | ALLY | EQUIPMENT) & OPPOSING), may(draw(1)))],
    ),
    ability(
        "Infusion of Earth",
        "WG-76",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=attach(target((ALLY | WEAPON) & YOURS)),
        ongoing=[has(HOST, assault(3))],
    ),
    ability(
        "Lesson of the Elements",
        "WG-77",
        cost=3,
        classes=SHAMAN,
        talents=("Elemental",),
        powers=[taught_by("Shaman")],
        effect=deal_divided(3, NATURE, target(CHARACTER)),
    ),
    ability(
        "Surge of Life",
        "WG-78",
        cost=3,
        instant=True,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=[heal(3, target(ALLY)), may(ready(TARGET))],
    ),
]

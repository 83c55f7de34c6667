"""War of the Elements: Shaman cards."""

from wowtcg.cards.sets.worldbreaker.common import FIRE_ELEMENTAL
from wowtcg.powers import *

CARDS = [
    ability(
        "Ancestral Recovery",
        "WOE-79",
        cost=3,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=to_hand(target(ALLY & IN_YOUR_GRAVEYARD, up_to=2)),
    ),
    totem(
        "Blazing Elemental Totem",
        "WOE-80",
        cost=4,
        health=2,
        classes=SHAMAN,
        tags=("Fire Totem (1)",),
        talents=("Elemental",),
        ongoing=[when(enters_play(), create(FIRE_ELEMENTAL, 2)), has(ALLY & YOURS & of_damage_type(FIRE), FEROCITY)],
    ),
    ability(
        "Elemental Flames",
        "WOE-82",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[
            deal(3, FIRE, target(ALLY)),
            if_(there_is(ALLY & YOURS & tagged("Elemental")), deal(3, FIRE, hero_of(TARGET))),
        ],
    ),
    ability(
        "Primal Dexterity",
        "WOE-83",
        cost=3,
        classes=SHAMAN,
        talents=("Enhancement",),
        ongoing=[
            has(YOUR_HERO, DUAL_WIELD),
            when([plays(WEAPON), strikes_with(WEAPON & YOURS)], may(pay(1), then=deal(2, NATURE, target(CHARACTER)))),
        ],
    ),
    totem(
        "Tempest Totem",
        "WOE-84",
        cost=4,
        health=4,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Restoration",),
        ongoing=[
            when(enters_play(), may(to_hand(target(tagged("Totem") & IN_YOUR_GRAVEYARD)))),
            has(YOU, pays_less_to_play(1, tagged("Totem"), 1)),
        ],
    ),
    ability(
        "Totemic Vigor",
        "WOE-85",
        cost=3,
        classes=SHAMAN,
        talents=("Enhancement",),
        requires=("Enhancement",),
        ongoing=[
            has(tagged("Totem") & YOURS, stats(health=2)),
            has(YOUR_HERO, assault(per(1, tagged("Totem") & YOURS))),
        ],
    ),
    ability(
        "Unleash Elements",
        "WOE-86",
        cost=3,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=create_copy(ALLY & YOURS & TOKEN),
    ),
]

"""War of the Ancients: Shaman cards."""

from wowtcg.cards.sets.worldbreaker.common import FIRE_ELEMENTAL
from wowtcg.powers import *

CARDS = [
    ability(
        "Elemental Echo",
        "WOA-50",
        cost=6,
        classes=SHAMAN,
        tags=("Attachment",),
        talents=("Elemental",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[when(deals_damage(HOST, HERO & DEFENDING, COMBAT_DAMAGE), create_copy(HOST, exhausted=True))],
    ),
    ability(
        "Elemental Purge",
        "WOA-51",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=attempt(destroy(target(ABILITY)), then=deal(3, NATURE, hero_of(DESTROYED))),
    ),
    ability(
        "Gale Force",
        "WOA-52",
        cost=1,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=this_turn(target(ALLY), FEROCITY),
    ),
    ability(
        "Lava Strike",
        "WOA-53",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=[targeting(target(CHARACTER, up_to=2)), at_once(deal(2, MELEE, nth(1)), deal(1, FIRE, nth(2)))],
    ),
    totem(
        "Scalding Totem",
        "WOA-54",
        cost=3,
        atk=0,
        health=1,
        deals=FIRE,
        classes=SHAMAN,
        tags=("Totem", "Fire Totem (1)"),
        talents=("Elemental",),
        ongoing=[
            when(end_of_turn(), add_counters("flame")),
            when(is_destroyed(), create(FIRE_ELEMENTAL, per(1, counters("flame")))),
            power(6, effect=destroy(THIS), only=BASIC),
        ],
    ),
    ability(
        "Spark of Rage",
        "WOA-55",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        ongoing=[when(start_of_turn(), attempt(destroy(THIS), then=this_turn(ALLY & YOURS, stats(3), SMASH)))],
    ),
    totem(
        "Spirit Link Totem",
        "WOA-56",
        cost=2,
        atk=0,
        health=3,
        deals=NATURE,
        classes=SHAMAN,
        tags=("Totem", "Air Totem (1)"),
        talents=("Restoration",),
        requires=("Restoration",),
        ongoing=[when(deals_damage(ALLY & YOURS, HERO & OPPOSING), heal(THAT_MUCH, YOUR_HERO))],
    ),
]

"""War of the Elements: Paladin cards."""

from wowtcg.cards.sets.worldbreaker.common import assault_this_turn
from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of Faith",
        "WOE-55",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Holy",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=[has(HOST, stats(1, 1)), power(2, destroy(THIS), effect=destroy(target(ABILITY)))],
    ),
    ability(
        "Holy Vengeance",
        "WOE-57",
        cost=2,
        classes=PALADIN,
        talents=("Retribution",),
        ongoing=[when(is_destroyed(ALLY & YOURS), may(pay(1), then=deal(2, HOLY, target(HERO), unpreventable=True)))],
    ),
    ability(
        "Holy Wrath",
        "WOE-58",
        cost=6,
        classes=PALADIN,
        talents=("Holy",),
        effect=deal(
            plus(4, either(0, 4, is_(IT, tagged("Demon", "Dragonkin", "Elemental")))),
            HOLY,
            CHARACTER & OPPOSING,
            unpreventable=True,
        ),
    ),
    ability(
        "Inquisition",
        "WOE-59",
        cost=2,
        classes=PALADIN,
        talents=("Holy",),
        effect=deal(atk_of(TARGET), HOLY, target(ALLY), by=TARGET, unpreventable=True),
    ),
    ability(
        "Light of Reckoning",
        "WOE-60",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=lasting(YOUR_HERO, stats(3), until=Duration.THIS_COMBAT, while_=is_(YOUR_HERO, DEFENDING)),
    ),
    ability(
        "Shield of the Righteous",
        "WOE-61",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        requires=("Protection",),
        effect=[
            deal(defense_of(choose(tagged("Shield") & YOURS)), HOLY, target(CHARACTER), unpreventable=True),
            *assault_this_turn(YOUR_HERO, defense_of(CHOSEN)),
        ],
    ),
    ability(
        "Vengeful Crusader Strike",
        "WOE-62",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=deal(4, MELEE, target(CHARACTER & ATTACKING)),
    ),
]

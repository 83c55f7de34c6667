"""Tomb of the Forgotten: Mage cards."""

from wowtcg.powers import *

declare_tags("Pig")


CARDS = [
    ability(
        "Boundless Magic",
        "TOF-25",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        powers=[ETERNAL],
        effect=[look_at(top(count(RESOURCE & YOURS))), to_hand(choose(among(REVEALED))), to_bottom(THE_REST)],
    ),
    ability(
        "Firestarter",
        "TOF-26",
        cost=2,
        classes=MAGE,
        talents=("Fire",),
        requires=("Fire",),
        effect=deal(either(1, 4, happened(is_dealt_damage(IT, damage(FIRE)))), FIRE, CHARACTER & OPPOSING),
    ),
    ability(
        "Polymorph: Pig",
        "TOF-27",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(ALLY & OPPOSING)),
        ongoing=[has(HOST, stats_become(1, 1), also_tagged("Pig")), when(is_destroyed(HOST), heal(3, YOUR_HERO))],
    ),
    ability(
        "Spark of Brilliance",
        "TOF-28",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=[draw(2), to_top(choose(IN_YOUR_HAND))],
    ),
    ability(
        "Wildfire",
        "TOF-29",
        cost=5,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=choose_one(deal(5, FIRE, target(CHARACTER)), deal(1, FIRE, CHARACTER & OPPOSING)),
    ),
]

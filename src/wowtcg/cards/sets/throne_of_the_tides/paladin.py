"""Throne of the Tides: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of the Light",
        "TOT-53",
        cost=1,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Holy",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[
            has(HOST, stats(1, 1)),
            when(deals_damage(HOST, HERO & OPPOSING), heal(THAT_MUCH, YOUR_HERO, by=HOST)),
        ],
    ),
    ability(
        "Blessing of the Righteous",
        "TOT-54",
        cost=3,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[has(HOST, stats(3, 3), PROTECTOR), when(is_destroyed(HOST), heal(6, YOUR_HERO, by=THAT))],
    ),
    ability(
        "Boundless Might",
        "TOT-55",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        powers=[ETERNAL],
        effect=choose_one(
            this_turn(target(WEAPON), stats(per(1, RESOURCE & YOURS))),
            this_turn(target(ARMOR, slot=2), stats(defense=per(1, RESOURCE & YOURS))),
        ),
    ),
    ability(
        "Grand Crusader",
        "TOT-56",
        cost=3,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[has(ALLY & YOURS & with_cost(at_most(2)), stats(2, 2))],
    ),
    ability(
        "Hammer of the Zealot",
        "TOT-57",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=[exhaust(target(ALLY)), draw(1)],
    ),
    ability(
        "Righteous Cleanse",
        "TOT-58",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        effect=[destroy(target(ABILITY)), DELVE],
    ),
]

"""Tomb of the Forgotten: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Boundless Hellfire",
        "TOF-53",
        cost=4,
        classes=WARLOCK,
        talents=("Destruction",),
        powers=[ETERNAL],
        effect=deal(per(1, RESOURCE & YOURS), FIRE, CHARACTER),
    ),
    ability(
        "Dark Intent",
        "TOF-54",
        cost=1,
        classes=WARLOCK,
        talents=("Affliction",),
        powers=[additional_cost(put_damage(2, YOUR_HERO))],
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=[
            has(HOST, stats(2, 2)),
            has(
                HOST,
                if_would_deal(
                    remove_from_game(THAT), cancel_it(), kind=damage(combat=True, fatal=True), to=ALLY & OPPOSING
                ),
            ),
        ],
    ),
    ability(
        "Drain Soul",
        "TOF-55",
        cost=1,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=[deal(2, SHADOW, target(ALLY)), heal(2, YOUR_HERO)],
    ),
    ally(
        "Frenzied Doomguard",
        "TOF-56",
        cost=6,
        atk=8,
        health=6,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Doomguard", "Demon", "Pet (1)"),
        powers=[SMASH, deals_more(2, SMASH_DAMAGE)],
    ),
    ability(
        "Hand of Gul'dan",
        "TOF-57",
        cost=7,
        instant=True,
        classes=WARLOCK,
        talents=("Demonology",),
        requires=("Demonology",),
        effect=[
            deal(6, SHADOW, target(CHARACTER)),
            if_(
                is_(DAMAGED_THIS_WAY, ALLY & FATALLY_DAMAGED),
                create_copy(DAMAGED_THIS_WAY),
                lasting(CREATED, also_tagged("Demon")),
            ),
        ],
    ),
]

"""Scourgewar: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Burst", "SW-50", cost=1, classes=MAGE, talents=("Arcane",), effect=deal(1, ARCANE, CHARACTER & OPPOSING)
    ),
    ability(
        "Arcane Tactics",
        "SW-51",
        cost=4,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[when(draws(), may(deal(1, ARCANE, target(ALLY))))],
    ),
    ability(
        "Astral Denial",
        "SW-52",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=interrupt(target(EFFECT & reward_of())),
        ongoing=[when(completes(who=OPPONENT), attempt(destroy(THIS), then=interrupt(EFFECT & reward_of(THAT))))],
    ),
    ability(
        "Freeze",
        "SW-53",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        effect=attach(target((ALLY | WEAPON) & OPPOSING)),
        ongoing=[
            has(HOST, CANT_ATTACK, CANT_EXHAUST),
            death_rattle(this_turn(target((ALLY | WEAPON) & OPPOSING), CANT_ATTACK, CANT_EXHAUST)),
        ],
    ),
    ability(
        "Living Bomb",
        "SW-54",
        cost=1,
        classes=MAGE,
        tags=("Talent",),
        talents=("Fire",),
        requires=("Fire",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(),
                add_counters("fuse"),
                if_(compare(counters("fuse"), at_least(10)), deal(50, FIRE, HOST), destroy(THIS)),
            )
        ],
    ),
    ability(
        "Mana Sapphire",
        "SW-55",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(X, destroy(THIS), effect=if_(compare(X, at_most(5)), draw(X)))],
    ),
    ability(
        "Mirror Image",
        "SW-56",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        effect=create(
            token(
                "Mirror",
                atk=0,
                health=1,
                powers=[
                    has(YOUR_HERO, if_would_take(redirect_it(choose((HERO | tagged("Mirror")) & YOURS, random=True))))
                ],
                deals=ARCANE,
            ),
            3,
        ),
    ),
    ability(
        "Polymorph: Penguin",
        "SW-57",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, CANT_ATTACK, CANT_PROTECT, LOSES_POWERS, also_tagged("Penguin"))],
    ),
    ability(
        "Smoldering Blast",
        "SW-58",
        cost=1,
        classes=MAGE,
        talents=("Fire",),
        ongoing=[power(destroy(THIS), effect=deal(3, FIRE, target(ALLY)))],
    ),
]

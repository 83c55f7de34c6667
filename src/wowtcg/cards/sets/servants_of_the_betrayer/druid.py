"""Servants of the Betrayer: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Chew Toy",
        "SOB-37",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Combo",),
        talents=("Feral",),
        effect=if_(there_is(tagged("Form") & YOURS), destroy(target(ALLY))),
    ),
    ability(
        "Earth Mother's Blessing",
        "SOB-38",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(3, 3)), when(is_destroyed(HOST), draw(1))],
    ),
    ability(
        "Form of the Serpent",
        "SOB-39",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Form (1)", "Traitor"),
        requires=("Traitor",),
        ongoing=[
            when(attacks(YOUR_HERO), add_counters("poison"), this_combat(YOUR_HERO, stats(per(1, counters("poison"))))),
            power(remove_counters("poison", ALL), effect=deal(per(1, COUNTERS_REMOVED), NATURE, target(ALLY))),
        ],
    ),
    ability(
        "Gift of Nature",
        "SOB-40",
        cost=3,
        classes=DRUID,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        ongoing=[
            has(ALLY & YOURS, CANT_DIE_OF_DAMAGE),
            when(end_of_turn(PLAYER), destroy(ALLY & YOURS & FATALLY_DAMAGED)),
        ],
    ),
    ability(
        "King of the Jungle",
        "SOB-41",
        cost=6,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)", "Combo"),
        talents=("Feral",),
        ongoing=[
            has(YOUR_HERO, stats(per(1, ABILITY & YOURS & OTHER)), while_=is_(YOUR_HERO, ATTACKING)),
            has(YOUR_HERO, CAT_FORM),
        ],
    ),
    ability(
        "Lacerate",
        "SOB-42",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[when(start_of_turn(), deal(2, MELEE, target(HERO & OPPOSING))), has(YOUR_HERO, BEAR_FORM)],
    ),
    ability(
        "The Natural Order",
        "SOB-43",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=destroy(target(ABILITY | EQUIPMENT)),
    ),
    ability(
        "Savage Fury",
        "SOB-44",
        cost=3,
        classes=DRUID,
        tags=("Talent",),
        talents=("Feral",),
        requires=("Feral",),
        ongoing=[
            when(
                plays(ABILITY & tagged("Feral")),
                may(deal(2, MELEE, target(ALLY))),
                if_=there_is(tagged("Form") & YOURS),
            )
        ],
    ),
    ability(
        "Tainted Earth",
        "SOB-45",
        cost=1,
        classes=DRUID,
        tags=("Traitor",),
        requires=("Traitor",),
        ongoing=[when(completes(who=OPPONENT), deal(3, NATURE, target(HERO & of(THE_OTHER))))],
    ),
    ability(
        "Tranquility",
        "SOB-46",
        cost=X,
        classes=DRUID,
        talents=("Restoration",),
        effect=heal(per(2, X), CHARACTER & FRIENDLY),
    ),
]

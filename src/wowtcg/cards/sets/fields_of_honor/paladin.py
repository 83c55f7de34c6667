"""Fields of Honor: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessed Defense",
        "FOH-40",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=[this_turn(target(ALLY), PROTECTOR), this_turn(TARGET, prevent(), while_=is_(IT, DEFENDING))],
    ),
    ability(
        "Blessing of Kings",
        "FOH-41",
        cost=5,
        classes=PALADIN,
        tags=("Talent", "Blessing"),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[has(ALLY & YOURS, stats(x_is(cost_of(IT)), x_is(cost_of(IT))))],
    ),
    ability(
        "Concentration Aura",
        "FOH-42",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Aura (1)",),
        talents=("Holy",),
        ongoing=[has(anywhere(ABILITY & YOURS), IS_INSTANT, CANT_BE_INTERRUPTED)],
    ),
    ability(
        "Convert",
        "FOH-43",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=attempt(destroy(target(ALLY & ATTACKING)), then=heal(atk_of(TARGET), YOUR_HERO)),
    ),
    ability(
        "Holy Strike",
        "FOH-44",
        cost=2,
        classes=PALADIN,
        talents=("Retribution",),
        effect=at_once(deal(2, MELEE, target(ALLY)), deal(2, HOLY, TARGET, unpreventable=True)),
    ),
    ability(
        "Resolute Aura",
        "FOH-45",
        cost=4,
        classes=PALADIN,
        tags=("Aura (1)",),
        talents=("Retribution",),
        ongoing=[has(WEAPON & YOURS, stats(per(1, ARMOR & YOURS)), strikes_for_less(per(1, ARMOR & YOURS)))],
    ),
    ability(
        "Uplifting Prayer",
        "FOH-46",
        cost=6,
        classes=PALADIN,
        talents=("Holy",),
        ongoing=[
            when(
                start_of_turn(),
                if_(
                    is_(target(ALLY & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
                    may(put_into_play(TARGET)),
                ),
            )
        ],
    ),
]

"""Fields of Honor: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Celestial Shard",
        "FOH-19",
        cost=4,
        classes=DRUID,
        talents=("Balance",),
        effect=deal(3, ARCANE, target(CHARACTER)),
        ongoing=[when(start_of_turn(), may(to_hand(THIS)))],
    ),
    ability(
        "Convocation",
        "FOH-20",
        cost=6,
        classes=DRUID,
        talents=("Restoration",),
        ongoing=[
            when(
                plays(ALLY),
                targeting(target(HERO)),
                one_of(deal(cost_of(THAT), NATURE, TARGET), heal(cost_of(THAT), TARGET)),
            )
        ],
    ),
    ability(
        "Grizzly Defender",
        "FOH-21",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[has(CHARACTER & YOURS & READY, stats(2)), has(YOUR_HERO, BEAR_FORM)],
    ),
    ability(
        "Omen of Clarity",
        "FOH-22",
        cost=3,
        classes=DRUID,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        ongoing=[
            when(
                start_of_turn(),
                may(
                    reveal(top(1)),
                    then=next_time_this_turn(
                        YOU,
                        pays_less_to_play(2, same_name_as(REVEALED)),
                        pays_less_to_complete(2, same_name_as(REVEALED)),
                    ),
                ),
            )
        ],
    ),
    ability(
        "Pack Tactics",
        "FOH-23",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)", "Combo"),
        talents=("Feral",),
        ongoing=[has(ALLY & YOURS, stats(1, 1)), has(YOUR_HERO, CAT_FORM)],
    ),
    ability(
        "Regrowth",
        "FOH-24",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=[attach(target(CHARACTER)), heal(4, TARGET)],
        ongoing=[when(start_of_turn(), heal(1, HOST))],
    ),
    ability(
        "Tanglevine",
        "FOH-25",
        cost=1,
        classes=DRUID,
        talents=("Balance",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, CANT_READY_IN_READY_STEP)],
    ),
]

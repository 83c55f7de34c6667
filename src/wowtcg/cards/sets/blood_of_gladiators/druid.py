"""Blood of Gladiators: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Friends in High Places",
        "BOG-19",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=create(token("Treant", atk=1, health=1), 2),
    ),
    ability(
        "Nature's Reach",
        "BOG-20",
        cost=4,
        classes=DRUID,
        tags=("Talent",),
        talents=("Balance",),
        requires=("Balance",),
        ongoing=[
            has(ALLY & YOURS & TOKEN, stats(1, 1)),
            power(3, ACTIVATE, effect=create(token("Treant", atk=1, health=1))),
        ],
    ),
    ability(
        "Reforestation",
        "BOG-21",
        cost=5,
        classes=DRUID,
        talents=("Balance",),
        effect=[destroy(target(ABILITY | EQUIPMENT)), create(token("Treant", atk=1, health=1), 3)],
    ),
    ability(
        "The Sowing of Seeds",
        "BOG-22",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(1, NATURE, target(CHARACTER)), create(token("Treant", atk=1, health=1), per(1, DAMAGE_DEALT))],
    ),
    ability(
        "Starshot",
        "BOG-23",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(3, ARCANE, target(ALLY)), draw(1)],
    ),
    ability(
        "Tiger's Fury",
        "BOG-24",
        cost=2,
        classes=DRUID,
        talents=("Feral",),
        ongoing=[
            power(
                1,
                effect=this_turn(
                    YOUR_HERO, stats(1), while_=all_of(there_is(tagged("Cat Form") & YOURS), is_(YOUR_HERO, ATTACKING))
                ),
            )
        ],
    ),
    ability(
        "Utopia",
        "BOG-25",
        cost=7,
        classes=DRUID,
        talents=("Balance",),
        effect=[destroy(TOKEN), to_resource_row(ABILITY | ALLY | EQUIPMENT, for_owner=True), exhaust(PUT)],
    ),
]

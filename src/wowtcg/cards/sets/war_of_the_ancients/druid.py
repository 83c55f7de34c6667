"""War of the Ancients: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Ancient Bear Form",
        "WOA-9",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Bear Form", "Form (1)"),
        talents=("Feral",),
        ongoing=[has(YOUR_HERO, PROTECTOR), has(YOUR_HERO, stats(health=per(5, over(count(RESOURCE & YOURS), 5))))],
    ),
    ability(
        "Euphoria",
        "WOA-10",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        requires=("Balance",),
        ongoing=[
            power(
                ACTIVATE,
                effect=[reveal(top(1)), if_(is_(REVEALED, with_cost(at_least(4))), add_counters("bliss"))],
                only=BASIC,
            ),
            has(YOU, pays_less_to_play(4), while_=compare(counters("bliss"), at_least(3))),
        ],
    ),
    ability(
        "Lions, Tigers, and Bears",
        "WOA-11",
        cost=5,
        classes=DRUID,
        talents=("Feral",),
        effect=[
            create(token("Lion", atk=2, health=2, powers=[FEROCITY])),
            create(token("Tiger", atk=2, health=2, powers=[STEALTH])),
            create(token("Bear", atk=2, health=2, powers=[PROTECTOR])),
        ],
    ),
    ability(
        "Mark of Growth",
        "WOA-12",
        cost=4,
        classes=DRUID,
        tags=("Attachment",),
        talents=("Restoration",),
        effect=attach(target(HERO)),
        ongoing=[has(HOST, mend(3))],
    ),
    ability(
        "Mark of Malorne",
        "WOA-13",
        cost=2,
        classes=DRUID,
        tags=("Attachment",),
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2, 3))],
    ),
    ability(
        "Wild Attunement", "WOA-14", cost=5, classes=DRUID, talents=("Balance",), ongoing=[has(YOU, extra_tokens())]
    ),
    ability(
        "Wild Seeds",
        "WOA-15",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        effect=[
            deal(1, NATURE, target(ALLY, up_to=3)),
            create(token("Treant", atk=1, health=1), per(1, ALLY & FATALLY_DAMAGED & among(DAMAGED_THIS_WAY))),
        ],
    ),
]

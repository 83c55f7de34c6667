"""Betrayal of the Guardian: Druid cards."""

from wowtcg.cards.sets.shared_timewalkers import monster
from wowtcg.powers import *

CARDS = [
    ability(
        "Ancient Moonkin Form",
        "BOTG-8",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Moonkin Form", "Form (1)"),
        talents=("Balance",),
        ongoing=[
            has(YOUR_HERO, deals_more(1), heals_more(1)),
            power(ACTIVATE, effect=draw(1), only=there_is(ABILITY & ONGOING & YOURS, at_least(5))),
        ],
    ),
    ability(
        "Feral Prowess",
        "BOTG-9",
        cost=2,
        classes=DRUID,
        talents=("Feral",),
        effect=[targeting(target(CHARACTER)), deal(either(2, 4, is_(TARGET, EXHAUSTED)), MELEE, TARGET)],
    ),
    ability(
        "Living Seed",
        "BOTG-10",
        cost=2,
        classes=DRUID,
        tags=("Attachment",),
        talents=("Restoration",),
        requires=("Restoration",),
        effect=attach(YOUR_HERO),
        ongoing=[
            when(
                start_of_turn(),
                add_counters("growth"),
                heal(per(1, counters("growth")), YOUR_HERO),
                if_(
                    compare(counters("growth"), at_least(4)),
                    attempt(
                        destroy(THIS),
                        then=create(monster("Ancient", atk=4, health=4, deals=NATURE, powers=[PROTECTOR])),
                    ),
                ),
            )
        ],
    ),
    ability(
        "Roar of the Ages",
        "BOTG-11",
        cost=8,
        classes=DRUID,
        talents=("Feral",),
        powers=[RIFT],
        ongoing=[has(ALLY & YOURS, stats(3, 3))],
    ),
    ability(
        "Thorns of Nordrassil",
        "BOTG-12",
        cost=1,
        classes=DRUID,
        tags=("Attachment",),
        talents=("Balance",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), deal(either(1, 2, there_is(ABILITY & ONGOING & OTHER & YOURS)), NATURE, HOST))],
    ),
    ability(
        "Timeless Bounty",
        "BOTG-13",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        powers=[ECHO],
        effect=create(token("Treant", atk=1, health=1), 2),
    ),
]

"""Betrayal of the Guardian: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of the Pure",
        "BOTG-26",
        cost=2,
        classes=PALADIN,
        tags=("Blessing", "Attachment"),
        talents=("Holy",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[when(enters_play(), may(destroy(target(ABILITY)))), has(HOST, stats(2, 2))],
    ),
    ability(
        "Crusade of Kings",
        "BOTG-27",
        cost=X,
        classes=PALADIN,
        talents=("Protection",),
        ongoing=[
            as_(enters_play(), add_counters("crusade", X)),
            has(
                ALLY & with_cost(exactly(counters("crusade"))),
                stats(per(1, counters("crusade")), per(1, counters("crusade"))),
            ),
        ],
    ),
    ally(
        "Guardian of the Ages",
        "BOTG-28",
        cost=8,
        atk=8,
        health=8,
        deals=HOLY,
        classes=PALADIN,
        tags=("Spirit", "Guardian", "Pet (1)"),
        powers=[RIFT, PROTECTOR],
    ),
    ability(
        "Light of Dawn",
        "BOTG-29",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Attachment",),
        talents=("Holy",),
        requires=("Holy",),
        effect=attach(target(ALLY)),
        ongoing=[
            as_(enters_play(), heal(ALL, HOST), add_counters("holy", per(1, DAMAGE_HEALED))),
            has(HOST, stats(per(1, counters("holy")), per(1, counters("holy")))),
            has(HOST, ABSORB),
        ],
    ),
    ability(
        "Light's Vengeance",
        "BOTG-30",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=this_turn(target(ALLY), stats(3), deals_unpreventable()),
    ),
    ability(
        "Timeless Light",
        "BOTG-31",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        powers=[ECHO],
        effect=heal(3, target(CHARACTER)),
    ),
]

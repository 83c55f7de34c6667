"""Worldbreaker: Paladin cards."""

from wowtcg.cards.sets.worldbreaker.common import ABILITY_ALLY_OR_EQUIPMENT
from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of Defense",
        "WBR-63",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(5), while_=is_(HOST, DEFENDING))],
    ),
    ability(
        "Blessing of the Kindred",
        "WBR-64",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        ongoing=[as_(enters_play(), choose_class(), remember()), has(ALLY & FRIENDLY & OF_CHOSEN_TYPE, stats(1, 1))],
    ),
    ability(
        "Blessing of Virtue",
        "WBR-65",
        cost=3,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Retribution",),
        powers=[stash(this_turn(ALLY & YOURS, deals_unpreventable()))],
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2, 2), deals_unpreventable())],
    ),
    ability(
        "Censure",
        "WBR-66",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=to_hand(target(ALLY & OPPOSING & ATTACKING)),
    ),
    ability(
        "Divine Cleansing",
        "WBR-67",
        cost=2,
        classes=PALADIN,
        talents=("Holy",),
        effect=destroy(choose(ABILITY & attached_to(FRIENDLY), up_to=ALL)),
    ),
    ability(
        "Repentance",
        "WBR-69",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Retribution",),
        requires=("Retribution",),
        effect=destroy(
            target(
                ABILITY_ALLY_OR_EQUIPMENT
                & (that(deals_damage(IT)) | that(deals_damage(CHARACTER, kind=damage(with_=IT))))
            )
        ),
    ),
    ability(
        "Sacred Shield",
        "WBR-70",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        effect=interrupt(target(ABILITY & ON_CHAIN & aimed_at(FRIENDLY))),
    ),
    ability(
        "Seal of Wrath",
        "WBR-71",
        cost=2,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Retribution",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)),
                may(deal(2, HOLY, target(CHARACTER), unpreventable=True)),
            )
        ],
    ),
    ability(
        "Stasis",
        "WBR-72",
        cost=1,
        classes=PALADIN,
        talents=("Protection",),
        effect=[attach(target(EQUIPMENT)), exhaust(TARGET)],
        ongoing=[has(HOST, CANT_READY_IN_READY_STEP)],
    ),
]

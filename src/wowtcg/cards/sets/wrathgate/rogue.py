"""Wrathgate: Rogue cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Annihilate",
        "WG-65",
        cost=3,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Combat",),
        effect=destroy(target((ALLY | EQUIPMENT) & EXHAUSTED)),
    ),
    ability(
        "Flesh Eating Poison",
        "WG-66",
        cost=4,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(start_of_turn(), deal(5, NATURE, HOST))],
    ),
    ability(
        "Lesson of the Shadow",
        "WG-67",
        cost=3,
        instant=True,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        powers=[taught_by("Rogue")],
        effect=this_turn(target(CHARACTER), assault(3), STEALTH),
    ),
    ability(
        "Master Poisoner",
        "WG-68",
        cost=2,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Assassination",),
        requires=("Assassination",),
        ongoing=[
            has(YOU, pays_less_to_play(1, tagged("Poison"))),
            when(start_of_turn(), deal(per(1, tagged("Poison") & attached_to(IT)), NATURE, CHARACTER & OPPOSING)),
        ],
    ),
    ability(
        "Pick Lock",
        "WG-69",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[look_at(IN_HAND & of(target(PLAYER))), discard(choose((LOCATION | QUEST) & among(REVEALED)))],
    ),
    ability(
        "Raze",
        "WG-70",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=destroy((ALLY | EQUIPMENT) & OPPOSING & with_cost(exactly(X))),
    ),
    ability(
        "Weakening Poison",
        "WG-71",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[has(HOST, stats(-4))],
    ),
]

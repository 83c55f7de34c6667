"""Betrayal of the Guardian: Rogue cards."""

from wowtcg.cards.sets.shared_timewalkers_one_offs import TRIGGER_POISONS
from wowtcg.powers import *

CARDS = [
    ability(
        "Fast-Acting Poison",
        "BOTG-38",
        cost=0,
        instant=True,
        classes=ROGUE,
        tags=("Poison", "Attachment"),
        talents=("Assassination",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(start_of_turn(), deal(1, NATURE, HOST))],
    ),
    ability(
        "No Mercy",
        "BOTG-39",
        cost=5,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Assassination",),
        powers=[
            additional_cost(remove_from_game(choose(ABILITY & with_class_icon(ROGUE) & IN_YOUR_GRAVEYARD, up_to=5)))
        ],
        effect=destroy((ALLY | EQUIPMENT) & OPPOSING & with_cost(at_most(count(REMOVED)))),
    ),
    ability(
        "Timeless Deception",
        "BOTG-40",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        powers=[ECHO],
        effect=by(target(OPPONENT), discard(1)),
    ),
    ability(
        "Venomous Wounds",
        "BOTG-41",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        requires=("Assassination",),
        ongoing=[when(end_of_turn(), TRIGGER_POISONS, if_=happened(deals_damage(YOUR_HERO, HERO, COMBAT_DAMAGE)))],
    ),
]

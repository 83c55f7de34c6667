"""War of the Ancients: Rogue cards."""

from wowtcg.cards.sets.shared_timewalkers import HIGHEST_COST
from wowtcg.cards.sets.shared_timewalkers_one_offs import COST_IN_ITS_PLACE, LOW_COSTS
from wowtcg.powers import *

CARDS = [
    ability(
        "Devious Dismantle",
        "WOA-43",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        effect=[
            destroy(target(EQUIPMENT)),
            if_(is_(DESTROYED, with_cost(at_most(4))), by(controller_of(DESTROYED), discard(1))),
        ],
    ),
    ability(
        "Guise of the Stalker",
        "WOA-44",
        cost=3,
        classes=ROGUE,
        tags=("Attachment",),
        talents=("Subtlety",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(3), STEALTH, SPELLSHIELD)],
    ),
    ability(
        "Hands of Deceit",
        "WOA-45",
        cost=4,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[
            by(target(OPPONENT), choose_number(HIGHEST_COST)),
            one_of(
                *[
                    by(TARGET, reveal(IN_YOUR_HAND), discard(with_cost(bound(CHOSEN_NUMBER)) & IN_YOUR_HAND))
                    for bound in (more_than, exactly, less_than)
                ]
            ),
        ],
    ),
    ability(
        "Hidden Strike",
        "WOA-46",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[reveal(choose(ALLY & IN_YOUR_HAND)), deal(atk_of(REVEALED), MELEE, target(ALLY & EXHAUSTED))],
    ),
    ability(
        "Kiss of Death",
        "WOA-47",
        cost=2,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Combat",),
        powers=[
            additional_cost(remove_from_game(choose(ABILITY & with_class_icon(ROGUE) & IN_YOUR_GRAVEYARD, up_to=5)))
        ],
        effect=this_turn(WEAPON & YOURS, stats(per(1, REMOVED))),
    ),
    ability(
        "Opportunity",
        "WOA-48",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        requires=("Subtlety",),
        effect=deal(COST_IN_ITS_PLACE, MELEE, target(CHARACTER & OPPOSING, up_to=LOW_COSTS)),
    ),
    ability(
        "Volatile Poison",
        "WOA-49",
        cost=3,
        classes=ROGUE,
        tags=("Poison", "Attachment"),
        talents=("Assassination",),
        effect=attach(target(HERO & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(start_of_turn(), deal(4, NATURE, HOST))],
    ),
]

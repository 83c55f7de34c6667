"""War of the Elements: Rogue cards."""

from wowtcg.cards.sets.worldbreaker.common import ROGUE_ABILITY, WOUNDED_BY_YOUR_HERO, fetch
from wowtcg.powers import *

CARDS = [
    ability(
        "Agonizing Poison",
        "WOE-71",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        talents=("Assassination",),
        effect=attach(target(WOUNDED_BY_YOUR_HERO)),
        ongoing=[when(start_of_turn(), if_(there_is(IN_HAND & of(HOST), at_most(4)), deal(3, NATURE, HOST)))],
    ),
    ability(
        "Coated Blades",
        "WOE-72",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        effect=choose_one(
            by(target(PLAYER), discard(per(1, tagged("Poison") & attached_to(YOUR_HERO)))), fetch(tagged("Poison"))
        ),
    ),
    ability(
        "Infiltrate",
        "WOE-73",
        cost=2,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=this_turn(target(CHARACTER, up_to=2), assault(2), STEALTH),
    ),
    ability(
        "Invigorate",
        "WOE-74",
        cost=3,
        instant=True,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Combat",),
        powers=[
            additional_cost(
                require(compare(X, at_most(5))),
                remove_from_game(choose(ROGUE_ABILITY & IN_YOUR_GRAVEYARD, X, for_cost=True)),
            )
        ],
        effect=[ready(choose(RESOURCE & YOURS, X)), may(ready(target(ALLY & with_cost(at_most(X)))))],
    ),
    ability(
        "Shadow Dance",
        "WOE-76",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        requires=("Subtlety",),
        effect=this_turn(YOUR_HERO, assault(2), STEALTH),
        ongoing=[when(plays(ROGUE_ABILITY), this_turn(YOUR_HERO, assault(2), STEALTH))],
    ),
    ability(
        "Tormenting Gouge",
        "WOE-77",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Combat",),
        effect=exhaust(ALLY & OPPOSING & with_cost(at_most(4))),
    ),
    ability(
        "Trickster's Gambit",
        "WOE-78",
        cost=3,
        instant=True,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=next_time_this_turn(YOUR_HERO, redirect(target(CHARACTER & other_than(YOUR_HERO)))),
    ),
]

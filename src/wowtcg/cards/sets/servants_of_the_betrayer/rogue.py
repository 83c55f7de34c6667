"""Servants of the Betrayer: Rogue cards."""

from wowtcg.powers import *
from wowtcg.powers.groups import having
from wowtcg.powers.traits import Related, Relation

# Not X, since some Finishing Moves are paid for with other cards.
COMBOS_SPENT = IN_REMOVED_ZONE & having(Related(Relation.REMOVED_BY, THAT)) & formerly(tagged("Combo"))

CARDS = [
    ability(
        "Blade Twisting",
        "SOB-87",
        cost=3,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        ongoing=[
            when(deals_damage(YOUR_HERO, ALLY, COMBAT_DAMAGE), destroy(THAT), by(controller_of(THAT), discard(1)))
        ],
    ),
    ability(
        "Cloak of Shadows",
        "SOB-88",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[destroy(target(ABILITY & attached_to(YOUR_HERO), up_to=ALL)), this_turn(YOUR_HERO, UNTARGETABLE)],
    ),
    ability(
        "Cut to the Chase",
        "SOB-89",
        cost=3,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=deal(X, MELEE, ALLY & OPPOSING),
    ),
    ability(
        "Diversion",
        "SOB-90",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        ongoing=[power(ACTIVATE, exhaust(choose(ALLY & YOURS)), effect=this_turn(YOUR_HERO, stats(2), STEALTH))],
    ),
    ability(
        "Evasion",
        "SOB-91",
        cost=6,
        classes=ROGUE,
        talents=("Combat",),
        ongoing=[has(YOUR_HERO, prevent(kind=COMBAT_DAMAGE))],
    ),
    ability(
        "Find Weakness",
        "SOB-92",
        cost=2,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Assassination",),
        requires=("Assassination",),
        ongoing=[
            when(
                provided(plays(with_keyword("Finishing Move")), there_is(COMBOS_SPENT)),
                deal(x_as_it_triggers(count(COMBOS_SPENT)), MELEE, target(CHARACTER)),
            )
        ],
    ),
    ability(
        "Gut Shot",
        "SOB-93",
        cost=2,
        instant=True,
        classes=ROGUE,
        tags=("Finishing Move", "Traitor"),
        requires=("Traitor",),
        powers=[finishing_move(ALLY)],
        effect=deal(plus(2, X), MELEE, target(CHARACTER)),
    ),
    ability(
        "Pilfer",
        "SOB-94",
        cost=3,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        effect=[
            by(target(OPPONENT), discard(IN_YOUR_HAND), draw(count(DISCARDED))),
            deal(per(1, DISCARDED), MELEE, hero_of(TARGET)),
        ],
    ),
    ability(
        "Sacrificial Poison",
        "SOB-95",
        cost=2,
        classes=ROGUE,
        tags=("Poison", "Traitor"),
        requires=("Traitor",),
        effect=attach(target(HERO & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(start_of_turn(controller_of(HOST)), by(THAT, destroy(choose(ALLY & YOURS))))],
    ),
    ability(
        "Unbalance",
        "SOB-96",
        cost=2,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Combat",),
        effect=[
            exhaust(CHARACTER & OPPOSING),
            if_(there_is(EQUIPMENT & YOURS), misses_next_ready_step(those(CHARACTER & OPPOSING))),
        ],
    ),
]

"""Blood of Gladiators: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Deadliness",
        "BOG-54",
        cost=4,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Subtlety",),
        requires=("Subtlety",),
        effect=choose_one(
            destroy(target(ALLY & EXHAUSTED)),
            destroy(target(EQUIPMENT & EXHAUSTED, slot=2)),
            destroy(target(RESOURCE & EXHAUSTED, slot=3)),
            up_to=ALL,
        ),
    ),
    ability(
        "The Depth of Shadows",
        "BOG-55",
        cost=6,
        instant=True,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Assassination",),
        effect=[
            deal(1, MELEE, target(CHARACTER)),
            by(controller_of(TARGET), destroy(choose(RESOURCE & YOURS, per(1, DAMAGE_DEALT)))),
        ],
    ),
    ability(
        "Intuition",
        "BOG-56",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Combat",),
        effect=[remove_from_combat(target(CHARACTER & ATTACKING)), may(ready(TARGET))],
    ),
    ability(
        "Slash and Dash",
        "BOG-57",
        cost=3,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        ongoing=[
            when(enters_play(), may(destroy(target(ALLY & EXHAUSTED)))),
            has(YOUR_HERO, STEALTH),
            when(deals_damage(YOUR_HERO), destroy(THIS)),
        ],
    ),
    ability(
        "Stab in the Dark",
        "BOG-58",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[look_at(IN_HAND & of(target(OPPONENT))), discard(choose(ALLY & among(REVEALED)))],
    ),
    ability(
        "Surgical Strikes",
        "BOG-59",
        cost=4,
        classes=ROGUE,
        talents=("Subtlety",),
        ongoing=[
            when(deals_damage(CHARACTER & YOURS, HERO & DEFENDING, COMBAT_DAMAGE), by(controller_of(THAT), discard(1)))
        ],
    ),
    ability(
        "Yoink!",
        "BOG-60",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=attach(target(EQUIPMENT)),
        ongoing=[has(HOST, YOU_CONTROL)],
    ),
]

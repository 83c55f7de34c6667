"""Tomb of the Forgotten: Rogue cards."""

from wowtcg.cards.sets.aftermath_shared import YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    ability(
        "Decisive Strike",
        "TOF-42",
        cost=2,
        instant=True,
        classes=ROGUE,
        talents=("Combat",),
        effect=[exhaust(target(CHARACTER)), deal(2, MELEE, TARGET)],
    ),
    ability(
        "Extortion",
        "TOF-43",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[
            ready(target(ALLY & OPPOSING)),
            gain_control(TARGET, THIS_TURN),
            this_turn(TARGET, FEROCITY, STEALTH, cant_attack(~HERO)),
        ],
    ),
    ability(
        "Monstrous Rush",
        "TOF-44",
        cost=3,
        instant=True,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Assassination",),
        powers=[finishing_move(ABILITY & with_class_icon(ROGUE))],
        effect=[
            targeting(target(CHARACTER & tagged("Monster"))),
            choose_one(
                *[this_turn(TARGET, word) for word in (assault(3), LONG_RANGE, SENTINEL, SMASH, STEALTH)], count=X
            ),
        ],
    ),
    ability(
        "Restless Blades",
        "TOF-45",
        cost=2,
        classes=ROGUE,
        talents=("Combat",),
        requires=("Combat",),
        ongoing=[has(WEAPON & YOURS, stats(1)), has(YOUR_HERO, INFINITE_WIELD)],
    ),
    ability(
        "Slaughter",
        "TOF-46",
        cost=4,
        classes=ROGUE,
        talents=("Assassination",),
        effect=attempt(
            destroy(target((ALLY | WEAPON) & with_cost(at_most(4)))),
            then=add_counters("+1 ATK", x_is(atk_of(DESTROYED)), choose(WEAPON & YOURS)),
        ),
    ),
    ability(
        "Trickster's Reflex",
        "TOF-47",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=this_turn(YOUR_MONSTERS, STEALTH, CANT_BE_TARGETED_BY_OPPONENTS),
    ),
]

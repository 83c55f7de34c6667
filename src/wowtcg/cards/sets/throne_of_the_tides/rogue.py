"""Throne of the Tides: Rogue cards."""

from wowtcg.cards.sets.aftermath_shared import EMPTY_HANDED, none_left
from wowtcg.powers import *

CARDS = [
    ability(
        "Disorienting Blow",
        "TOT-65",
        cost=1,
        classes=ROGUE,
        talents=("Combat",),
        effect=[exhaust(target(CHARACTER)), misses_next_ready_step(TARGET), DELVE],
    ),
    ability(
        "Distraction Technique",
        "TOT-66",
        cost=2,
        classes=ROGUE,
        talents=("Combat",),
        ongoing=[
            when(
                enters_play((ALLY | EQUIPMENT) & YOURS),
                this_turn(YOUR_HERO, assault(1)),
                may(exhaust(target(CHARACTER))),
            )
        ],
    ),
    ability(
        "Poison Bomb",
        "TOT-67",
        cost=5,
        classes=ROGUE,
        talents=("Assassination",),
        effect=deal(3, NATURE, CHARACTER & OPPOSING),
        ongoing=[
            as_(enters_play(), add_counters("gas", 3)),
            when(
                start_of_turn(),
                attempt(remove_counters("gas"), then=deal(1, NATURE, CHARACTER & OPPOSING)),
                if_(none_left("gas"), destroy(THIS)),
            ),
        ],
    ),
    ability(
        "Seeping Poison",
        "TOT-68",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        talents=("Assassination",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(start_of_turn(), deal(1, NATURE, HOST), look_at(top(1, of=controller_of(HOST))))],
    ),
    ability(
        "Vendetta",
        "TOT-69",
        cost=2,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Assassination",),
        requires=("Assassination",),
        effect=[
            targeting(target(ALLY & EXHAUSTED)),
            if_(EMPTY_HANDED, gain_control(TARGET), otherwise=destroy(TARGET)),
        ],
    ),
]

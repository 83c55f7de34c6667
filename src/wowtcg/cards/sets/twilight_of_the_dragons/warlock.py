"""Twilight of the Dragons: Warlock cards."""

from wowtcg.cards.sets.worldbreaker.common import ABILITY_ALLY_OR_EQUIPMENT, TWISTED_COST, favor
from wowtcg.powers import *

CARDS = [
    ability(
        "Chaos Bolt",
        "TOD-86",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        requires=("Destruction",),
        effect=[
            reveal(top(1, of=target(OPPONENT))),
            remove_from_game(REVEALED),
            if_(
                is_(REVEALED, ABILITY_ALLY_OR_EQUIPMENT),
                deal(cost_of(REVEALED), SHADOW, hero_of(TARGET)),
                this_turn(YOU, may_play(REMOVED)),
            ),
        ],
    ),
    ability(
        "Demonic Corruption",
        "TOD-87",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=delayed(
            when(enters_play(ALLY & OPPOSING), create_copy(THAT), lasting(CREATED, also_tagged("Demon"))), once=True
        ),
    ),
    ability(
        "Favor of the Nether",
        "TOD-88",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(deal(1, FIRE, CHARACTER & OPPOSING)),
    ),
    ability(
        "Fel Immolation",
        "TOD-89",
        cost=5,
        instant=True,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=[attach(target(HERO)), deal(2, FIRE, TARGET)],
        ongoing=[when(start_of_turn(), deal(2, FIRE, HOST))],
    ),
    ally(
        "Selora",
        "TOD-91",
        cost=2,
        atk=2,
        health=2,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Succubus", "Pet (1)"),
        powers=[ELUSIVE, when(enters_play(), this_turn(target(ALLY), stats(1, -1)))],
    ),
    ally(
        "Twisted Infernal",
        "TOD-92",
        cost=7,
        atk=8,
        health=8,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Demon", "Infernal", "Pet (1)"),
        powers=[TWISTED_COST, FEROCITY],
    ),
    ability(
        "Void Rip",
        "TOD-93",
        cost=4,
        instant=True,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=remove_from_game(target(ALLY)),
    ),
]

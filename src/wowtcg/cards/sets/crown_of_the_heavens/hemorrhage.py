"""Hemorrhage counts the weapons of a combat that is over by the time its power resolves."""

from dataclasses import dataclass

from wowtcg.engine import terms
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffAmount


@dataclass(frozen=True, eq=False)
class WeaponsStruck(OneOffAmount):
    def wording(self) -> Message:
        return Message("the number of weapons that you struck with in that combat")

    def value(self, game: State, scope: Scope) -> int:
        return len([tool for tool in THE_TOOL.select(game, scope) if tool.kinds & terms.WEAPON])


CARDS = [
    ability(
        "Hemorrhage",
        "COH-38",
        cost=2,
        classes=ROGUE,
        talents=("Subtlety",),
        requires=("Subtlety",),
        effect=attach(target(HERO)),
        ongoing=[
            when(deals_damage(YOUR_HERO, HOST, COMBAT_DAMAGE), add_counters("bleed", WeaponsStruck())),
            when(start_of_turn(), deal(per(1, counters("bleed")), MELEE, HOST)),
        ],
    ),
]

"""The code that five cards of the Timewalkers block have to themselves."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import about, trigger
from wowtcg.engine.modifiers.in_force import applies, watching
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Triggered
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.amounts import read
from wowtcg.powers.one_off import OneOffAmount, OneOffCondition, OneOffEffect, OneOffSelector

_YOUR_CARDS = CARD & YOURS
_YOUR_POISONS = tagged("Poison") & YOURS


def _low_costs(game: State, scope: Scope) -> list[int]:
    costs = {read(game, Stat.COST, card) for card in _YOUR_CARDS.select(game, scope)}
    return sorted(costs.intersection(range(1, 6)), reverse=True)


@dataclass(frozen=True, eq=False)
class LowCosts(OneOffAmount):
    """For Opportunity."""

    def wording(self) -> Message:
        return Message("the number of different costs among your cards that cost 5, 4, 3, 2 or 1")

    def is_public(self) -> bool:
        return True

    def value(self, game: State, scope: Scope) -> int:
        return len(_low_costs(game, scope))


@dataclass(frozen=True, eq=False)
class CostInItsPlace(OneOffAmount):
    """For Opportunity."""

    def wording(self) -> Message:
        return Message("one of those costs for each target in turn, highest first")

    def value(self, game: State, scope: Scope) -> int:
        by_target = dict(zip(scope.noted(TARGET.name), _low_costs(game, scope), strict=False))
        return by_target.get(game.focus.id, 0)


@dataclass(frozen=True, eq=False)
class ByWarStomp(OneOffCondition):
    """For Baine, Son of Cairne."""

    def wording(self) -> Message:
        return Message("War Stomp is what exhausts it")

    def holds(self, game: State, scope: Scope) -> bool:
        stomps = [power.action for power in WAR_STOMP.powers if isinstance(power, Triggered)]
        return any(frame.scope.action in stomps and frame.scope in game.chain for frame in game.frames)


@dataclass(frozen=True, eq=False)
class FirstAttackingDamage(OneOffCondition):
    """For Klandark, whose damage while it defends does not count."""

    def wording(self) -> Message:
        return Message("it has dealt no combat damage in an earlier attack this turn")

    def holds(self, game: State, scope: Scope) -> bool:
        attack = 0
        damaging: set[int] = set()
        for place, event in enumerate(game.history, 1):
            if event.topic == topics.ATTACKED:
                attack = place if event.card == scope.source else 0
            elif event.topic == topics.DAMAGED and event.other == scope.source and event.packet is not None:
                damaging |= {attack} if attack and event.packet.combat else set()
        return damaging <= {attack}


@dataclass(frozen=True, eq=False)
class TopUntilAPair(OneOffSelector):
    """For Critical Mass. A quest or a location counts as cost 0."""

    def wording(self) -> Message:
        return Message("cards from the top of your deck until two have the same cost")

    def select(self, game: State, scope: Scope) -> list[Card]:
        found: list[Card] = []
        for card in reversed(game.seats[scope.you].deck):
            found.append(card)
            if len({other.printed.cost for other in found}) < len(found):
                break
        return found


@dataclass(frozen=True, eq=False)
class TriggerPoisons(OneOffEffect):
    """For Venomous Wounds."""

    def wording(self) -> Message:
        return Message("Trigger the start-of-turn powers of each Poison you control.")

    def perform(self, game: State, scope: Scope) -> None:
        poisons = _YOUR_POISONS.select(game, scope)
        for active in watching(game, topics.TURN_STARTED):
            power, source = active.modifier, game.cards[active.scope.source]
            if isinstance(power, Triggered) and source in poisons and applies(game, active, source, NOBODY):
                trigger(game, about(active.scope, PLAYERS[scope.you].id, 0, 0), power.action)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


LOW_COSTS = LowCosts()
COST_IN_ITS_PLACE = CostInItsPlace()
BY_WAR_STOMP = ByWarStomp()
FIRST_ATTACKING_DAMAGE = FirstAttackingDamage()
TOP_UNTIL_A_PAIR = TopUntilAPair()
TRIGGER_POISONS = TriggerPoisons()

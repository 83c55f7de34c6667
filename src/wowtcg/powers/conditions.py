"""Things that are true or not: the "if" and "while" of a power."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model import state
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.terms import GRAVEYARD
from wowtcg.engine.tree.nodes import Amount, Condition, Selector
from wowtcg.engine.tree.scope import CHANGED_HANDS, CREATED_ON, OTHER, THAT, WAS_READIED, Scope
from wowtcg.powers.amounts import Bound, Count, at_least, signed, times_this_turn
from wowtcg.powers.groups import OPPONENT, PLAYER, YOURS, Group
from wowtcg.powers.references import TURN_PLAYER, YOU
from wowtcg.powers.traits import EXHAUSTED, where

__all__ = [
    "BASIC",
    "DURING_COMBAT",
    "OPPONENTS_TURN",
    "YOUR_TURN",
    "all_of",
    "any_of",
    "compare",
    "entered_graveyard",
    "happened",
    "is_",
    "not_",
    "remains",
    "that",
    "there_is",
    "turn_of",
]


@dataclass(frozen=True, eq=False)
class Compare(Condition):
    amount: Amount
    bound: Bound

    def holds(self, game: State, scope: Scope) -> bool:
        return self.bound.admits(game, scope, signed(self.amount, game, scope))


@dataclass(frozen=True, eq=False)
class Fits(Condition):
    """One of the cards fits the group. With `present`, it must have remained so, and in its zone."""

    cards: Selector
    group: Group
    present: bool = False

    def holds(self, game: State, scope: Scope) -> bool:
        for card in self.cards.select(game, scope):
            if not (self.present and self._has_lapsed(scope, card)) and self.group.fits(game, scope, card):
                return True
        return False

    def _has_lapsed(self, scope: Scope, card: Card) -> bool:
        return (
            card.became != 0
            or (self.group is EXHAUSTED and card.id in scope.noted(WAS_READIED))
            or (self.group is YOURS and card.id in scope.noted(CHANGED_HANDS))
        )


@dataclass(frozen=True, eq=False)
class TurnOf(Condition):
    players: Selector

    def holds(self, game: State, scope: Scope) -> bool:
        return self.players.matches(game, scope, TURN_PLAYER.one(game, scope))

    def needs_your_turn(self) -> bool:
        return self.players is YOU


@dataclass(frozen=True, eq=False)
class Not(Condition):
    condition: Condition

    def holds(self, game: State, scope: Scope) -> bool:
        return not self.condition.holds(game, scope)


@dataclass(frozen=True, eq=False)
class AllOf(Condition):
    conditions: tuple[Condition, ...]

    def holds(self, game: State, scope: Scope) -> bool:
        return all(condition.holds(game, scope) for condition in self.conditions)


@dataclass(frozen=True, eq=False)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]

    def holds(self, game: State, scope: Scope) -> bool:
        return any(condition.holds(game, scope) for condition in self.conditions)


@dataclass(frozen=True, eq=False)
class DuringCombat(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return game.step in (state.ATTACK, state.DEFEND)


@dataclass(frozen=True, eq=False)
class EnteredGraveyard(Condition):
    """A card that has left the graveyard since still counts, as last known there."""

    cards: Group
    players: Selector

    def holds(self, game: State, scope: Scope) -> bool:
        return any(
            card.zone == GRAVEYARD
            and self.players.matches(game, scope, PLAYERS[card.owner])
            and self.cards.fits(game, scope, card)
            for card in game.cards[game.first_id_of_turn :]
        )


@dataclass(frozen=True, eq=False)
class LaterTurn(Condition):
    """It is no longer the turn in which the lasting modifier was created."""

    def holds(self, game: State, scope: Scope) -> bool:
        return game.turn > scope.number(CREATED_ON)


@dataclass(frozen=True, eq=False)
class FelledBy(Condition):
    """CR 410.6a. The checks destroy `THAT` for fatal damage, and it took this since a player last got priority."""

    blow: Occurrence

    def holds(self, game: State, scope: Scope) -> bool:
        card = game.cards[scope.number(THAT)]
        if scope.number(OTHER) or not 0 < health(game, card) <= card.damage:
            return False
        recent = game.history[game.events_before_priority :]
        return any(event.card == card.id and self.blow.describes(game, scope, event) for event in recent)


@dataclass(frozen=True, eq=False)
class Basic(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return is_main_window(game, scope.you)

    def needs_your_turn(self) -> bool:
        return True


BASIC: Final = Basic()
"""For `only=`: a Basic power or reward, which needs your action phase, no combat and an empty chain (CR 701.1a)."""
DURING_COMBAT: Final = DuringCombat()
"""It is the attack or the defend window."""
YOUR_TURN: Final = TurnOf(YOU)
"""It is your turn."""
OPPONENTS_TURN: Final = TurnOf(OPPONENT)
"""It is an opponent's turn."""
ONE_OR_MORE: Final = at_least(1)


def compare(amount: Amount, bound: Bound) -> Condition:
    """The amount meets the bound."""
    return Compare(amount, bound)


def there_is(cards: Selector, bound: Bound = ONE_OR_MORE) -> Condition:
    """There is at least one such card, or as many as the bound says."""
    return Compare(Count(cards), bound)


def happened(occurrence: Occurrence, bound: Bound = ONE_OR_MORE) -> Condition:
    """This happened this turn: at least once, or as often as the bound says."""
    return Compare(times_this_turn(occurrence), bound)


def that(occurrence: Occurrence) -> Group:
    """A relative clause about this turn, with `IT` as the card: `ALLY & that(attacks(IT))`."""
    return where(happened(occurrence))


def is_(cards: Selector, group: Group) -> Condition:
    """One of the cards fits the group. A card that has left its zone answers as last known."""
    return Fits(cards, group)


def remains(cards: Selector, group: Group) -> Condition:
    """One of the cards is still in its zone, and has fitted the group all along (CR 714.3b)."""
    return Fits(cards, group, True)


def turn_of(players: Selector) -> Condition:
    """It is the turn of one of these players."""
    return TurnOf(players)


def not_(condition: Condition) -> Condition:
    """The condition does not hold."""
    return Not(condition)


def all_of(*conditions: Condition) -> Condition:
    """Each of the conditions holds."""
    return AllOf(conditions)


def any_of(*conditions: Condition) -> Condition:
    """At least one of the conditions holds."""
    return AnyOf(conditions)


def entered_graveyard(cards: Group, of: Selector = PLAYER) -> Condition:
    """Such a card entered the graveyard of one of these players this turn, from anywhere."""
    return EnteredGraveyard(cards, of)

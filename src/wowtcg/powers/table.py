"""Things that players do: pay, roll, speak, take or lose turns, change seats, and win."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules import paying, turn
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers.amounts import ROLL, Number, amount

__all__ = [
    "end_the_turn",
    "extra_turn",
    "move_to_the_right_of",
    "pay",
    "require",
    "roll_die",
    "say",
    "skip_next_turn",
    "win_the_game",
]

SIDES: Final = 6


@dataclass(frozen=True, eq=False)
class Pay(Effect):
    amount: Amount

    def possible(self, game: State, scope: Scope) -> bool:
        return self.amount.value(game, scope) <= paying.funds(game, scope.you)

    def perform(self, game: State, scope: Scope) -> None:
        if self.possible(game, scope):
            paying.pay(game, scope, scope.you, self.amount.value(game, scope))
        else:
            scope.done = False

    def outcome(self) -> Outcome:
        return Outcome.LOSS


@dataclass(frozen=True, eq=False)
class Require(Effect):
    """A part of a cost that costs nothing, but can be paid only while its condition holds."""

    condition: Condition

    def possible(self, game: State, scope: Scope) -> bool:
        return self.condition.holds(game, scope)

    def perform(self, game: State, scope: Scope) -> None:
        pass

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class RollDie(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        roll = game.dice.below(SIDES) + 1
        if roll == 1 and _die_fixers(game):
            game.push(self, scope).stage = 1
        else:
            _rolled(game, scope, roll)

    def resume(self, game: State, frame: Frame) -> None:
        if frame.stage == 0:
            super().resume(game, frame)
        else:
            options = [Option(decision.NUMBER, 0, roll) for roll in range(1, SIDES + 1)]
            game.ask(frame, Decision(_die_fixers(game)[0], decision.X, options, frame.scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        _rolled(game, frame.scope, option.number)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _die_fixers(game: State) -> list[int]:
    """The seats that may change a 1, whoever rolled it."""
    return [seat.index for seat in game.turn_order() if ruled(game, topics.MAY_FIX_DIE, PLAYERS[seat.index], NOBODY)]


def _rolled(game: State, scope: Scope, roll: int) -> None:
    scope.note(ROLL.name, [roll])
    emit(game, topics.ROLLED, PLAYERS[scope.you], NOBODY, roll)


@dataclass(frozen=True, eq=False)
class Say(Effect):
    """Stands for a line that the printed card has a player speak or act out."""

    def perform(self, game: State, scope: Scope) -> None:
        emit(game, topics.SAID, game.cards[scope.source])

    def is_idempotent(self) -> bool:
        return True

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class ExtraTurn(Effect):
    """After this turn (CR 500.3), or else after your next one."""

    after_next: bool

    def perform(self, game: State, scope: Scope) -> None:
        if self.after_next:
            game.seats[scope.you].turns_owed += 1
        else:
            game.extra_turns = [*game.extra_turns, scope.you]

    def outcome(self) -> Outcome:
        return Outcome.GAIN


@dataclass(frozen=True, eq=False)
class SkipTurn(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        game.seats[scope.you].turns_to_skip += 1

    def outcome(self) -> Outcome:
        return Outcome.LOSS


@dataclass(frozen=True, eq=False)
class EndTurn(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        turn.end_turn(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class MoveSeat(Effect):
    """You move to the right of that player, and so take your turns just before theirs."""

    neighbour: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for player in self.neighbour.select(game, scope):
            order = [seat for seat in game.order or range(len(game.seats)) if seat != scope.you]
            order.insert(order.index(player.controller), scope.you)
            game.order = order

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class Win(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        game.variant.award(game, scope.you)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def pay(resources: Number) -> Effect:
    """Pay resources, within an effect."""
    return Pay(amount(resources))


def require(condition: Condition) -> Effect:
    """A cost that can be paid only while the condition holds. It limits X, or an alternate cost."""
    return Require(condition)


def roll_die() -> Effect:
    """Roll a six-sided die. The result is then `ROLL`."""
    return RollDie()


def say() -> Effect:
    """Stands for a line that the printed card has a player speak or act out."""
    return Say()


def extra_turn(after_next: bool = False) -> Effect:
    """You take an extra turn after this one (CR 500.3), or after your next."""
    return ExtraTurn(after_next)


def skip_next_turn() -> Effect:
    """You skip your next turn."""
    return SkipTurn()


def end_the_turn() -> Effect:
    """The turn ends at once, and the chain is emptied."""
    return EndTurn()


def move_to_the_right_of(player: Selector) -> Effect:
    """You change seats, and take your turns just before that player's."""
    return MoveSeat(player)


def win_the_game() -> Effect:
    """You win the game."""
    return Win()

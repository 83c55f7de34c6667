"""Things that players do: pay, interrupt, name, roll, speak, and take or lose turns."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import decision, paying, resolving, topics, turn
from wowtcg.engine import scope as notes
from wowtcg.engine.card import NOBODY, PLAYERS, Card
from wowtcg.engine.decision import Decision, Option
from wowtcg.engine.events import emit
from wowtcg.engine.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.scope import Frame, Scope
from wowtcg.engine.state import State
from wowtcg.engine.terms import ANY_CARD
from wowtcg.engine.zones import successor
from wowtcg.powers.amounts import ROLL, Number, amount
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import CARD, Group
from wowtcg.powers.references import INTERRUPTED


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


@dataclass(frozen=True, eq=False)
class Require(Effect):
    """A part of a cost that costs nothing, but can be paid only while its condition holds."""

    condition: Condition

    def possible(self, game: State, scope: Scope) -> bool:
        return self.condition.holds(game, scope)

    def perform(self, game: State, scope: Scope) -> None:
        pass


@dataclass(frozen=True, eq=False)
class Interrupt(OnCards):
    what: Selector

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return INTERRUPTED.name

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        return card.id != scope.source

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        stopped: list[Card] = []
        for link in game.chain.copy():
            card = game.cards[link.source]
            meant = link is not scope and link.sort == notes.CARD and any(other.id == card.id for other in cards)
            if meant and resolving.interrupt(game, link, game.cards[scope.source]):
                stopped.append(successor(game, game.cards[card.id]))
        return stopped


@dataclass(frozen=True, eq=False)
class ChooseWord(Effect):
    """Chooses one of `words` or, with none, the name of a card of these types."""

    words: tuple[str, ...]
    kinds: int = 0

    def resume(self, game: State, frame: Frame) -> None:
        options = [Option(decision.WORD, 0, 0, word) for word in self.words] or game.catalogue.names(self.kinds)
        game.ask(frame, Decision(frame.scope.you, decision.NAME, options, frame.scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        frame.scope.word = option.word
        emit(game, topics.CHOSE, PLAYERS[frame.scope.you], game.cards[frame.scope.source], 0, option.word)


@dataclass(frozen=True, eq=False)
class RollDie(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        roll = game.dice.below(6) + 1
        scope.note(ROLL.name, [roll])
        emit(game, topics.ROLLED, PLAYERS[scope.you], NOBODY, roll)


@dataclass(frozen=True, eq=False)
class Say(Effect):
    """Stands for a line that the printed card has a player speak or act out."""

    def perform(self, game: State, scope: Scope) -> None:
        emit(game, topics.SAID, game.cards[scope.source])

    def is_idle(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class ExtraTurn(Effect):
    """After this turn (CR 500.3), or else after your next one."""

    after_next: bool

    def perform(self, game: State, scope: Scope) -> None:
        if self.after_next:
            game.seats[scope.you].turns_owed += 1
        else:
            game.extra_turns = [*game.extra_turns, scope.you]


@dataclass(frozen=True, eq=False)
class SkipTurn(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        game.seats[scope.you].turns_to_skip += 1


@dataclass(frozen=True, eq=False)
class EndTurn(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        turn.end_turn(game, scope)


def pay(resources: Number) -> Effect:
    return Pay(amount(resources))


def require(condition: Condition) -> Effect:
    """Limits X, or an alternate cost."""
    return Require(condition)


def interrupt(what: Selector) -> Effect:
    """Cards `ON_CHAIN`. `INTERRUPTED` is then each of them in its graveyard."""
    return Interrupt(what)


def name_a_card(kind: Group = CARD) -> Effect:
    return ChooseWord((), kind.kinds or ANY_CARD)


def choose_word(*words: str) -> Effect:
    return ChooseWord(words)


def roll_die() -> Effect:
    return RollDie()


def say() -> Effect:
    return Say()


def extra_turn(after_next: bool = False) -> Effect:
    return ExtraTurn(after_next)


def skip_next_turn() -> Effect:
    return SkipTurn()


def end_the_turn() -> Effect:
    return EndTurn()

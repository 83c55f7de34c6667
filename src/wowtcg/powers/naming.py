"""Choices that are not of cards: a name, a type, a kind of counter, a number."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from wowtcg.engine import terms, topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.tree.nodes import Amount, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers.amounts import CHOSEN_NUMBER, ONE, Number, amount
from wowtcg.powers.flow import Effects, optional_part
from wowtcg.powers.groups import CARD, Group
from wowtcg.powers.symbols import DamageType, bits
from wowtcg.powers.traits import WORD_JOINER

__all__ = [
    "choose_ally_type",
    "choose_class",
    "choose_counter",
    "choose_damage_type",
    "choose_kind",
    "choose_number",
    "choose_standard_race",
    "choose_word",
    "name_a_card",
    "name_one_of",
]


class Wording(Effect):
    """Makes a word the scope's."""

    def options(self, game: State, scope: Scope) -> list[Option]:
        raise NotImplementedError

    def possible(self, game: State, scope: Scope) -> bool:
        return len(self.options(game, scope)) > 0

    def resume(self, game: State, frame: Frame) -> None:
        options = self.options(game, frame.scope) or [decision.FINISHED]
        game.ask(frame, Decision(frame.scope.you, decision.NAME, options, frame.scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        frame.scope.word = option.word
        if option.word:
            emit(game, topics.CHOSE, PLAYERS[frame.scope.you], game.cards[frame.scope.source], 0, option.word)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _offering(words: list[str]) -> list[Option]:
    return [Option(decision.WORD, 0, 0, word) for word in words]


@dataclass(frozen=True, eq=False)
class ChooseWord(Wording):
    """Chooses `count` of `words`, such that `then` can be done, and then does it."""

    words: tuple[str, ...]
    count: Amount = ONE
    then: Effect | None = None

    def options(self, game: State, scope: Scope) -> list[Option]:
        count = min(self.count.value(game, scope), len(self.words))
        words = [WORD_JOINER.join(group) for group in combinations(self.words, count)]
        return _offering([word for word in words if word and self._leaves_a_way(game, scope, word)])

    def _leaves_a_way(self, game: State, scope: Scope, word: str) -> bool:
        if self.then is None:
            return True
        trial = scope.copy()
        trial.word = word
        return self.then.possible(game, trial)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        super().answer(game, frame, option)
        if self.then is not None:
            self.then.perform(game, frame.scope)


@dataclass(frozen=True, eq=False)
class NameCard(Wording):
    """The name of any card of these types."""

    kinds: int

    def options(self, game: State, scope: Scope) -> list[Option]:
        return game.catalogue.names(self.kinds)


@dataclass(frozen=True, eq=False)
class ChooseAllyType(Wording):
    """CR 202.4."""

    def options(self, game: State, scope: Scope) -> list[Option]:
        return game.catalogue.ally_types()


@dataclass(frozen=True, eq=False)
class NameAmong(Wording):
    """The name of one of these cards or, with `counters`, of a counter on them."""

    cards: Selector
    counters: bool

    def options(self, game: State, scope: Scope) -> list[Option]:
        cards = self.cards.select(game, scope)
        if self.counters:
            return _offering(sorted({name for card in cards for name in card.counters}))
        return _offering(sorted({card.printed.name for card in cards if card.printed.name}))


@dataclass(frozen=True, eq=False)
class ChooseNumber(Effect):
    most: Amount

    def resume(self, game: State, frame: Frame) -> None:
        most = max(0, self.most.value(game, frame.scope))
        options = [Option(decision.NUMBER, 0, number) for number in range(most + 1)]
        game.ask(frame, Decision(frame.scope.you, decision.X, options, frame.scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        frame.scope.note(CHOSEN_NUMBER.name, [option.number])

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def choose_word(*words: str) -> Effect:
    """Choose one of these words. A tag, such as a race, is then `OF_CHOSEN_TYPE`."""
    return ChooseWord(words)


def choose_kind(*kinds: Group, count: Number = ONE, then: Effects | None = None) -> Effect:
    """Choose card types, which are then `OF_CHOSEN_KIND`. In a cost, what depends on them belongs in `then`."""
    names = {**terms.TYPE_NAMES, terms.RESOURCE: "Resource"}
    return ChooseWord(tuple([names[kind.kinds] for kind in kinds]), amount(count), optional_part(then))


def choose_damage_type(damage_types: DamageType | None = None) -> Effect:
    """Choose one of these damage types, or of all. It is then `CHOSEN_TYPE`."""
    offered = bits(damage_types, DamageType) or sum(terms.DAMAGE_NAMES)
    return ChooseWord(tuple(terms.names(offered, terms.DAMAGE_NAMES)))


def choose_standard_race() -> Effect:
    """Choose one of the races of the Alliance and the Horde. It is then `OF_CHOSEN_TYPE`."""
    return ChooseWord(terms.STANDARD_RACES)


def choose_class() -> Effect:
    """Choose one of the ten classes. It is then `OF_CHOSEN_TYPE`."""
    return ChooseWord(tuple(terms.CLASS_NAMES.values()))


def choose_ally_type() -> Effect:
    """Choose a tag that some ally has (CR 202.4). It is then `OF_CHOSEN_TYPE`."""
    return ChooseAllyType()


def name_a_card(kind: Group = CARD) -> Effect:
    """Name any card of this kind. It is then `OF_CHOSEN_NAME`."""
    return NameCard(kind.kinds or terms.ANY_CARD)


def name_one_of(cards: Selector) -> Effect:
    """Choose the name of one of these cards. It is then `OF_CHOSEN_NAME`."""
    return NameAmong(cards, False)


def choose_counter(on: Selector) -> Effect:
    """Choose a kind of counter on these cards. Its name is then the empty one, for `add_counters` and its kin."""
    return NameAmong(on, True)


def choose_number(up_to: Number) -> Effect:
    """Choose a number from 0 up. It is then `CHOSEN_NUMBER`."""
    return ChooseNumber(amount(up_to))

"""Cards that become something else, or borrow the powers of others."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import CEASED, NOBODY, Card, ids
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import offer_to_new_powers
from wowtcg.engine.modifiers.in_force import Active, applies, begin_reading, end_reading
from wowtcg.engine.rules.lasting import THE_GAME, impose
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.rules.zones import announce_arrivals, new_copy, stand_in
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import EVERY_TOPIC, Grant, Granting, Kit, LabelledPayment, Modifier, Reprinting, Triggered
from wowtcg.engine.tree.scope import Scope
from wowtcg.powers.changes import Stats
from wowtcg.powers.groups import Group
from wowtcg.powers.moves import token_count
from wowtcg.powers.references import CREATED, IT

__all__ = ["KEEPS_THIS_POWER", "becomes", "copy_of", "create_copy", "enters_with_powers_of", "powers_of", "turns_into"]

NO_POWERS: Final = Kit(())
LIKENESS: Final = "likeness"


@dataclass(frozen=True, eq=False)
class CopyOf(Reprinting):
    """What is printed on the original as the modifier is created, whatever it becomes afterwards (CR 402.3)."""

    original: Selector

    def take_likeness(self, game: State, scope: Scope) -> bool:
        """Note that face, if there still is an original."""
        for original in self.original.select(game, scope):
            likeness = stand_in(game, original.printed, 0, scope.you)
            likeness.became = CEASED
            scope.note(LIKENESS, [likeness.id])
            return True
        return False

    def face(self, game: State, active: Active) -> Definition:
        return game.cards[active.scope.number(LIKENESS)].printed


@dataclass(frozen=True, eq=False)
class TurnsInto(Reprinting):
    token: Definition

    def face(self, game: State, active: Active) -> Definition:
        return self.token


@dataclass(frozen=True, eq=False)
class Becomes(Granting):
    """It keeps its name, cost and tags. Its card types and its powers are these and no others (CR 700.3)."""

    kinds: int
    grant: Grant

    def topics(self) -> list[int]:
        return [topics.KINDS, topics.SILENCE, topics.GRANTS]

    def change(self, game: State, active: Active, value: int) -> int:
        return self.kinds

    def topics_given(self, game: State, active: Active) -> set[int]:
        return self.grant.kit.topics

    def granted(self, game: State, active: Active, card: Card) -> Kit:
        return self.grant.kit

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM


@dataclass(frozen=True, eq=False)
class OwnPowers(Granting):
    """The powers on its cardboard, once over, though it has become a copy."""

    def granted(self, game: State, active: Active, card: Card) -> Kit:
        rivals = [other for other in game.index[topics.GRANTS] if other.modifier is self and other.only == card.id]
        return card.definition.kit if rivals and rivals[-1].key == active.key else NO_POWERS

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def _lent_by(lender: Card, active: Active) -> Kit:
    """A quest that was chosen face up goes on lending its powers once it is completed."""
    return (lender.definition if active.until and lender.kinds & terms.RESOURCE else lender.printed).kit


@dataclass(frozen=True, eq=False)
class PowersOf(Granting):
    """The printed powers of these cards, among which `IT` is the card that gets them."""

    cards: Selector
    payments_only: bool

    def topics_given(self, game: State, active: Active) -> set[int]:
        if self.payments_only:
            return {topics.PAYMENTS}
        if not isinstance(self.cards, Noted):
            return EVERY_TOPIC
        lenders = self.cards.select(game, active.scope)
        return {topic for lender in lenders for topic in _lent_by(lender, active).topics}

    def may_give(self, game: State, active: Active, topic: int) -> bool:
        if self.cards is IT and topic != topics.PAYMENTS and not game.index[topic]:
            return False  # a card that lends to itself has those powers in the index already
        return topic in self.topics_given(game, active)

    def granted(self, game: State, active: Active, card: Card) -> Kit:
        kit = Kit(())
        if not applies(game, active, card, NOBODY):
            return kit
        focus = begin_reading(game, active, card)
        lenders = self.cards.select(game, active.scope)
        end_reading(game, focus)
        for lender in lenders:
            lent = _lent_by(lender, active)
            kit.payments += [LabelledPayment(f"{power.label}.{lender.id}", power.payment) for power in lent.payments]
            if not self.payments_only:
                kit.bits |= lent.bits
                kit.keywords += lent.keywords
                kit.clauses += lent.clauses
        return kit

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def _copy_size(game: State, original: Card, token: Card) -> None:
    for active in game.lasting:
        size = active.modifier
        if active.only == original.id and isinstance(size, Stats) and size.printed:
            game.clock += 1
            twin = Active(active.clause, active.scope, token.id, game.clock)
            twin.until, twin.locked, twin.batch = active.until, active.locked, game.clock
            in_force.add(game, twin)


@dataclass(frozen=True, eq=False)
class CreateCopy(Effect):
    """CR 402.4. An original that has left its zone is copied as last known."""

    originals: Selector
    exhausted: bool

    def perform(self, game: State, scope: Scope) -> None:
        originals = [card for card in self.originals.select(game, scope) if card.printed.stays]
        for original in {card.printed: card for card in originals}.values():
            originals += [original] * (token_count(game, scope.you, original.printed, 1) - 1)
        created: list[Card] = []
        for original in originals:
            token = new_copy(game, original.printed, scope.you)
            token.exhausted = self.exhausted
            _copy_size(game, original, token)
            created.append(token)
        scope.note(CREATED.name, ids(created))
        announce_arrivals(game, created, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class ArriveWithPowers(Effect):
    """The card has them as it enters play, so those that watch for that trigger too (CR 710.1)."""

    lending: PowersOf

    def perform(self, game: State, scope: Scope) -> None:
        source = game.cards[scope.source]
        impose(game, scope, self.lending, None, source, THE_GAME)
        offer_to_new_powers(game, source)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


KEEPS_THIS_POWER: Final = OwnPowers()
"""Beside `copy_of`: it keeps the powers of its own cardboard."""


def copy_of(original: Selector) -> Modifier:
    """It is a copy of the original as that is now (CR 402.3). For a lasting modifier only."""
    return CopyOf(original)


def becomes(kind: Group, *powers: Triggered) -> Modifier:
    """It loses all powers and card types, and has these."""
    return Becomes(kind.kinds, Grant(powers, Kit(powers)))


def powers_of(cards: Selector, payments_only: bool = False) -> Modifier:
    """It has the printed powers of these cards, or only their payment powers. Among them, `IT` is the subject."""
    return PowersOf(cards, payments_only)


def create_copy(of: Selector, *, exhausted: bool = False) -> Effect:
    """Put a token copy of each of these cards into play (CR 402.4). They are then `CREATED`."""
    return CreateCopy(of, exhausted)


def enters_with_powers_of(cards: Selector) -> Effect:
    """For use in `as_`: this card enters play with the printed powers of these cards."""
    return ArriveWithPowers(PowersOf(cards, False))


def turns_into(token: Definition) -> Modifier:
    """What is printed on it is what is printed on this token."""
    return TurnsInto(token)

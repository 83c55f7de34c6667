"""A decision, as the seat that must take it sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import PRIORITY, Decision
from wowtcg.engine.model.definition import BLANK
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Pick
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Node, walk
from wowtcg.engine.tree.scope import Scope
from wowtcg.engine.views import glimpse
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.parts import Noun
from wowtcg.text.play.naming import Naming
from wowtcg.text.rules import faces
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import YOU, Reading, Referent

NOTED_CARDS: Final = (notes.THAT, notes.OTHER, notes.GRANTOR, notes.DEALER, "each")


class Asking:
    def __init__(self, grammar: Grammar, state: State, decision: Decision, seat_names: Sequence[str]) -> None:
        self.grammar: Final = grammar
        self.state: Final = state
        self.decision: Final = decision
        self.naming: Final = Naming(grammar, seat_names)

    def name(self, card: int) -> str:
        return self.naming.name(glimpse(self.state.cards[card], self.decision.seat))

    def reading(self, node: Node, source: int, scope: Scope | None = None) -> Reading:
        """For a part of a card's text. A scope lets it name the very cards that "that ally" and the like mean."""
        card = self.state.cards[source]
        face = card.printed if card.printed.name else card.identity()
        reading = faces.reading_within(self.grammar, node, face if card.is_known_to(self.decision.seat) else BLANK)
        if scope is None:
            return reading
        # In a game the reader is the seat that is spoken to, whoever's card this is.
        reading.for_the_boss, reading.reader.fixed = False, True
        reading.controller = self._player(reading, scope.controller)
        reading.bound[YOU] = self._player(reading, scope.you)
        for name in NOTED_CARDS:
            self._bind(reading, scope, name)
        for pick in [part for part in walk(scope.action or node) if isinstance(part, Pick)]:
            is_made = pick.targeted or not any(part is pick for part in walk(node))
            if is_made and self._bind(reading, scope, pick.name):
                reading.picks[pick] = reading.bound[pick.name]
        return reading

    @property
    def scope(self) -> Scope | None:
        """Of the effect that asks."""
        return self.state.frames[-1].scope if self.state.frames else None

    def _player(self, reading: Reading, seat: int) -> Referent:
        if seat == self.decision.seat:
            return reading.reader
        return Referent(lambda: Noun(self.naming.player(seat)), Head(terms.PLAYER), fixed=True, introduced=True)

    def _bind(self, reading: Reading, scope: Scope, name: str) -> bool:
        cards = [self.state.cards[card] for card in dict.fromkeys(scope.noted(name)) if card]
        if not cards:
            return False
        if [card.kinds for card in cards] == [terms.PLAYER]:
            reading.bound[name] = self._player(reading, cards[0].controller)
            return True
        reading.bound[name] = self.referent(reading, cards)
        return True

    def referent(self, reading: Reading, cards: Sequence[Card], head: Head | None = None) -> Referent:
        """The cards by name, and so too their controller if they share one."""
        noun = Noun(self.grammar.series([self.name(card.id) for card in cards], parts.AND), len(cards) > 1)
        about = Referent(lambda: noun, head or Head(), noun.plural, named=True, introduced=True)
        if len({card.controller for card in cards}) == 1:
            about.controller = self._player(reading, cards[0].controller)
        return about


def watching(grammar: Grammar, state: State, viewer: int, seat_names: Sequence[str]) -> Asking:
    """For words that are said to a viewer who has nothing to decide."""
    return Asking(grammar, state, Decision(viewer, PRIORITY, []), seat_names)

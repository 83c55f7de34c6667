"""Cards that are kept apart: those that share no side can't reach each other."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Modifier


@mypyc_attr(allow_interpreted_subclasses=True)
class Sides(Modifier):
    """A card can't attack, damage, target, affect or protect against one that it does not reach, and an attachment
    that does not reach its host does nothing. A raid says who is on which side, with a bit for each side.
    """

    def sides_of(self, game: State, card: Card) -> int:
        raise NotImplementedError

    def reaches(self, game: State, source: Card, card: Card) -> bool:
        return self.sides_of(game, source) & self.sides_of(game, card) != 0

    def topics(self) -> list[int]:
        return [topics.CANT_BE_REACHED, topics.SILENCE]

    def admits(self, game: State, active: Active, other: Card) -> bool:
        card = game.focus
        if active.clause.topic == topics.SILENCE:
            return card.host != 0 and not self.reaches(game, card, game.cards[card.host])
        return other.id != 0 and not self.reaches(game, other, card)

    def outcome(self) -> Outcome:
        return Outcome.MIXED

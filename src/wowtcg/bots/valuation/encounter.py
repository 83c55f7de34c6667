"""The points at which a raid changes what things are worth. By itself it changes nothing, as in a duel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board


class Encounter:
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        return weight_sets.duelist

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        """Correct the worth of the characters in play."""

    def inspiration(self, board: Board) -> float:
        """What Inspire adds to an ally's worth."""
        return 0.0

    def reserve(self, board: Board, card: Card) -> float:
        """What a known card in hand gains by being kept for later."""
        return 0.0

    def is_doomed_without(self, game: State, hero: Card, counter: str) -> bool:
        """Whether the hero will die this turn unless it gets such a counter."""
        return False

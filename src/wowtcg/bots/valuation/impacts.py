"""What can be done to one card or player, and how much good that does its controller."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.terms import (
    PLAY,
)
from wowtcg.engine.tree.scope import Scope

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board

# How long a change lasts, as the number of rounds that it can be expected to matter for.
BRIEF: Final = 0.0
ROUND: Final = 1.0
LONG: Final = 2.5

# What things are typically worth, away from any table.
A_CARD: Final = 2.4
AN_ALLY: Final = 5.5
A_RESOURCE: Final = 2.0
MOST: Final = 6  # "all" of something


class Impact:
    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        return self.typical(size)

    def typical(self, size: int) -> float:
        raise NotImplementedError

    def is_reactive(self) -> bool:
        """Whether it can be better in a combat, or in answer to a link, than at leisure."""
        return False


class FlatWorth(Impact):
    """Anything with no more to it than a worth for each point of its size. A curse has a negative one."""

    def __init__(self, worth: float) -> None:
        self.worth: Final = worth

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        fighter = board.fighter(card) if card.zone == PLAY else None
        if fighter is None:
            return self.typical(size)
        # It goes with its bearer, so the sturdier the better.
        return self.typical(size) * (0.6 + 0.08 * min(max(fighter.life - fighter.incoming, 0), 8))

    def typical(self, size: int) -> float:
        return self.worth * min(size, MOST)

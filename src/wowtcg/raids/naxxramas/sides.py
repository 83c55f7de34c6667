"""Gothik's two sides (items 39 to 42)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import EFFECT, PLAY
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.power import Kit
from wowtcg.powers import ANYTHING
from wowtcg.raids.base import progress
from wowtcg.raids.base.sides import Sides

UNRELENTING: Final = 1
SPECTRAL: Final = 2
BOTH: Final = UNRELENTING | SPECTRAL
SIDE_NAMES: Final = {UNRELENTING: "Unrelenting", SPECTRAL: "Spectral"}


def seat_sides(game: State, seat: int) -> int:
    """Item 39. With an odd number of raiders the two halves overlap in the middle one."""
    raiders = game.recall(progress.FACING)
    half = (len(raiders) + 1) // 2
    first, second = raiders[:half], raiders[-half:]
    if seat not in raiders or any(all(game.seats[member].out for member in side) for side in (first, second)):
        return BOTH
    return (UNRELENTING if seat in first else 0) | (SPECTRAL if seat in second else 0)


def card_sides(game: State, card: Card) -> int:
    """Item 40."""
    for side, tag in SIDE_NAMES.items():
        if tag in card.printed.tags:
            return side
    return seat_sides(game, card.controller)


@dataclass(frozen=True, eq=False)
class Divide(Sides):
    """Item 41."""

    subject: Selector

    def add_to(self, kit: Kit) -> None:
        kit.add(self, self.subject, None, PLAY)

    def sides_of(self, game: State, card: Card) -> int:
        return card_sides(game, card)


DIVIDE: Final = Divide(replace(ANYTHING, kinds=ANYTHING.kinds | EFFECT))


def is_divided(game: State) -> bool:
    return DIVIDE in progress.current_boss(game).printed.powers

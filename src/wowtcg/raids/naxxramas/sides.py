"""Gothik's two sides (items 39 to 42)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.terms import EFFECT, PLAY
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Kit, Modifier
from wowtcg.powers import ANYTHING
from wowtcg.raids.base import progress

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
class Divide(Modifier):
    """Item 41: cards that share no side can't reach each other, and an attachment across the divide does nothing."""

    subject: Selector

    def topics(self) -> list[int]:
        return [topics.CANT_BE_REACHED, topics.SILENCE]

    def add_to(self, kit: Kit) -> None:
        kit.add(self, self.subject, None, PLAY)

    def admits(self, game: State, active: Active, other: Card) -> bool:
        card = game.focus
        if active.clause.topic == topics.SILENCE:
            other = game.cards[card.host]
        return other.id != 0 and not card_sides(game, card) & card_sides(game, other)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


DIVIDE: Final = Divide(replace(ANYTHING, kinds=ANYTHING.kinds | EFFECT))


def is_divided(game: State) -> bool:
    return DIVIDE in progress.current_boss(game).printed.powers

"""What can be done to any card or to a player: turning, taking, moving, drawing and paying."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.bots.valuation.character_impacts import removal
from wowtcg.bots.valuation.impacts import A_CARD, A_RESOURCE, AN_ALLY, LONG, FlatWorth, Impact
from wowtcg.engine.model.card import Card
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.terms import (
    CHAIN,
    DECK,
    GRAVEYARD,
    HAND,
    LOCATION,
    PLAY,
    QUEST,
    RESOURCE,
)
from wowtcg.engine.tree.scope import Scope
from wowtcg.raids import BOSS_SEAT

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board


class Turn(Impact):
    """Face down, face up or, with neither, over."""

    def __init__(self, down: bool, up: bool) -> None:
        self.down: Final = down
        self.up: Final = up

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        if card.zone != PLAY or (self.down and card.face_down) or (self.up and not card.face_down):
            return 0.0
        if card.kinds & RESOURCE:
            return 1.2 if card.face_down else -0.1 - 0.6 * board.profile(card).powers
        return board.gain_of_flipping(card)

    def typical(self, size: int) -> float:
        return 1.2 if self.up else -1.2 if self.down else 0.0

    def is_reactive(self) -> bool:
        return self.up


class Steal(Impact):
    """The effect's controller takes it."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        if card.zone != PLAY or not board.game.opposed(card.controller, scope.you):
            return 0.0
        fighter = board.fighter(card)
        lost = -board.worth(card) if fighter is None else removal(board, fighter)
        return lost * (1.8 if self.span >= LONG else 0.4)

    def typical(self, size: int) -> float:
        return -AN_ALLY * (1.5 if self.span >= LONG else 0.4)

    def is_reactive(self) -> bool:
        return True


def _typically_in(zone: int) -> float:
    return AN_ALLY if zone & (PLAY | CHAIN) else A_CARD if zone == HAND else 0.15 if zone == GRAVEYARD else 0.0


class ChangeZone(Impact):
    """From a zone, as far as the text tells, to one of its owner's. `relative_worth` is the share of an ally's
    worth that such cards have in play.
    """

    def __init__(self, origin: int, zone: int, on_top: bool, relative_worth: float) -> None:
        self.relative_worth: Final = relative_worth
        self.origin: Final = origin
        self.zone: Final = zone
        self.on_top: Final = on_top

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        arrived = self._worth_after(board, card)
        if card.controller != card.owner:
            arrived *= board.side(card.owner) * board.side(card.controller)
        if card.zone == PLAY:
            fighter = board.fighter(card)
            return arrived + (-board.worth(card) if fighter is None else removal(board, fighter))
        if card.zone == HAND:
            return arrived - board.keep(card)
        if card.zone == DECK:
            deck = board.game.seats[card.owner].deck
            return arrived - (1.0 if len(deck) < 10 and self.zone != DECK else 0.0)
        return arrived - (0.05 * board.keep(card) if card.zone == GRAVEYARD else 0.0)

    def _worth_after(self, board: Board, card: Card) -> float:
        if card.is_known_to(board.seat) and card.definition.token:
            return 0.0
        if self.zone == HAND:
            return board.keep(card)
        if self.zone == DECK and self.on_top:
            return board.keep(card) - board.weights.card * 0.9
        return 0.05 * board.keep(card) if self.zone == GRAVEYARD else 0.0

    def typical(self, size: int) -> float:
        change = _typically_in(self.zone) - _typically_in(self.origin) + (0.4 if self.on_top else 0.0)
        return change * self.relative_worth if self.origin == PLAY else change

    def is_reactive(self) -> bool:
        return self.origin == PLAY


class PutIntoPlay(Impact):
    """Into play, or into the resource row, for the effect's controller unless `for_owner`."""

    def __init__(self, origin: int, as_resource: bool, for_owner: bool) -> None:
        self.origin: Final = origin
        self.as_resource: Final = as_resource
        self.for_owner: Final = for_owner

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        seat = card.owner if self.for_owner else scope.you
        if not card.is_known_to(board.seat):
            gained = A_RESOURCE if self.as_resource else AN_ALLY * 0.6
        elif self.as_resource or card.kinds & (QUEST | LOCATION):
            gained = board.resource_worth(seat)
        else:
            gained = board.fresh_worth(card) + board.profile(card).arrival.rough * 0.7
        lost = board.worth(card) if card.zone == PLAY else board.keep(card) if card.zone == HAND else 0.0
        return gained * board.side(seat) * board.side(card.controller) - lost

    def typical(self, size: int) -> float:
        return (A_RESOURCE if self.as_resource else AN_ALLY) - _typically_in(self.origin)


class Interrupt(Impact):
    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        if card.zone != CHAIN:
            return 0.0
        is_bosss = board.is_raid and card.controller == BOSS_SEAT != board.seat
        spent = board.weights.boss_resource * card.printed.cost if is_bosss else 0.0
        return -max(board.link_worth(card), spent) if spent else -board.link_worth(card)

    def typical(self, size: int) -> float:
        return -4.5

    def is_reactive(self) -> bool:
        return True


class StopPlaying(FlatWorth):
    """The player can't play cards."""

    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        game = board.game
        if board.is_raid and card.controller == game.turn_seat == BOSS_SEAT != board.seat:
            return -board.weights.boss_resource * board.boss_spending()
        return self.typical(size)

    def is_reactive(self) -> bool:
        return True


class Draw(Impact):
    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        seat = board.game.seats[card.controller]
        left = len(seat.deck) - size
        if left < 1:
            return -board.weights.own_death if size > 0 else 0.0
        gained = 0.0
        for held in range(len(seat.hand), len(seat.hand) + size):
            gained += board.weights.card * (1.0 if held < 7 else 0.5 if held < 9 else 0.1)
        return gained - 1.5 * board.weights.card * size if left < 8 else gained

    def typical(self, size: int) -> float:
        return A_CARD * min(size, 4)


class Pay(Impact):
    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        return -board.price(card.controller, size) if size <= funds(board.game, card.controller) else -50.0

    def typical(self, size: int) -> float:
        return -0.6 * size

"""Drawing cards, one at a time (CR 415.9f)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import modifiers, topics
from wowtcg.engine.card import NOBODY, PLAYERS
from wowtcg.engine.events import about, emit
from wowtcg.engine.nodes import Effect
from wowtcg.engine.power import Instead
from wowtcg.engine.scope import DRAWN, NO_IDS, REPLACED, Frame, Scope
from wowtcg.engine.terms import HAND
from wowtcg.engine.zones import relocate

if TYPE_CHECKING:
    from wowtcg.engine.state import State


def draw(game: State, scope: Scope, seat: int, count: int) -> None:
    frame = game.push(DRAWING, scope)
    frame.stage = seat
    frame.count = count
    scope.note(DRAWN, NO_IDS)


def deal_cards(game: State, seat: int, count: int) -> None:
    """Put cards into a hand from the top of the deck, which is not drawing them (CR 101.1)."""
    deck = game.seats[seat].deck
    for _ in range(min(count, len(deck))):
        relocate(game, deck[-1], HAND)


def _is_replaced(game: State, scope: Scope, seat: int) -> bool:
    passed = scope.noted(REPLACED)
    for active in modifiers.watching(game, topics.WOULD_DRAW):
        if active.key not in passed and modifiers.applies(game, active, PLAYERS[seat], NOBODY):
            instead = active.modifier
            assert isinstance(instead, Instead)
            if active.once:
                modifiers.remove(game, active)
            if instead.effect is not None:
                inner = about(active.scope, PLAYERS[seat].id, 0, 0)
                inner.note(REPLACED, [*passed, active.key])  # CR 716.1e
                game.push(instead.effect, inner)
            return True
    return False


class Drawing(Effect):
    """`stage` is the seat, and `count` the cards that it has yet to draw."""

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.stage]
        scope = frame.scope
        player = PLAYERS[seat.index]
        if frame.count <= 0:
            game.finish(frame)
            return
        frame.count -= 1
        if seat.out or modifiers.ruled(game, topics.CANT_DRAW, player, NOBODY) or _is_replaced(game, scope, seat.index):
            scope.done = False
        elif not seat.deck:
            seat.decked = True  # CR 410.6b
            game.alarm = game.unchecked = True
            scope.done = False
            frame.count = 0
        else:
            card = relocate(game, seat.deck[-1], HAND)
            scope.note(DRAWN, [*scope.noted(DRAWN), card.id])
            emit(game, topics.DREW, card, player)


DRAWING: Final = Drawing()

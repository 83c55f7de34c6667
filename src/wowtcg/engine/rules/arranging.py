"""The order of cards that go to the bottom of a deck together, which their owner chooses (CR 415.3c)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS, Card, ids
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import concerns
from wowtcg.engine.rules.picking import distinct
from wowtcg.engine.rules.zones import restack
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import Frame, Scope

WITHIN_REACH: Final = 10  # under more cards than this, only a player who orders by hand is asked


def _may_be_drawn(game: State, seat: Seat, count: int) -> bool:
    """A replacement of the player's draws may take from the bottom."""
    return len(seat.deck) - count <= WITHIN_REACH or concerns(game, topics.WOULD_DRAW, PLAYERS[seat.index])


def offer_arranging(game: State, scope: Scope, cards: list[Card]) -> None:
    """The cards are already on the bottom of their owners' decks, in the default order."""
    for seat in reversed(game.turn_order()):  # frames run last first
        own = [game.cards[card.id] for card in cards if card.owner == seat.index]
        is_a_choice = all(card.is_known_to(seat.index) for card in own) and len(distinct(own, seat.index)) > 1
        if is_a_choice and (seat.orders_by_hand or _may_be_drawn(game, seat, len(own))):
            frame = game.push(ARRANGING, scope)
            frame.seat = seat.index
            frame.picked = ids(own)


class Arranging(Effect):
    """`picked` holds the lowest cards of the seat's deck, from the top down, whose order is still open."""

    def resume(self, game: State, frame: Frame) -> None:
        cards = distinct([game.cards[card] for card in frame.picked], frame.seat)
        options = [FINISHED] + [Option(decision.PICK, card.id) for card in cards]
        game.ask(frame, Decision(frame.seat, decision.BOTTOM_ORDER, options, frame.scope.source))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        frame.picked = [card for card in frame.picked if card != option.card]
        for card in frame.picked:
            restack(game, game.cards[card], False)
        if not option.card or len(distinct([game.cards[card] for card in frame.picked], frame.seat)) < 2:
            game.finish(frame)


ARRANGING: Final[Arranging] = Arranging()

"""One moment of a game as each viewer sees it, and as a replay shows it: with every hand open."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Final

from wowtcg.engine.terms import SPECTATOR
from wowtcg.engine.views import board, closer_view, glimpse, view
from wowtcg.game import Game
from wowtcg.tables.model import Json


class Views:
    """They share all that their viewers see alike, so only a view's chain and decision may be changed in place."""

    def __init__(self, game: Game, before: Views | None = None) -> None:
        self.game: Final = game
        self._seats: list[Json] = before._seats if before else []  # as a spectator last saw them

    @cached_property
    def _board(self) -> dict[int, Json]:
        return board(self.game.state)

    @cached_property
    def _public(self) -> Json:
        public = view(self.game.state, SPECTATOR, self._board)
        # A seat that has not changed stays the same object, which each viewer then compares at a glance.
        for seat in self._seats[: self.game.seats]:
            if seat == public["seats"][seat["seat"]]:
                public["seats"][seat["seat"]] = seat
        self._seats = public["seats"]
        return public

    def of(self, seat: int | None, open_hands: Iterable[int] = ()) -> Json:
        state = self.game.state
        shown = closer_view(state, SPECTATOR if seat is None else seat, self._board, self._public)
        for other in open_hands:
            hand = [glimpse(card, other) for card in state.seats[other].hand]
            shown["seats"][other] = {**shown["seats"][other], "hand": hand}
        return shown

    def scene(self) -> Json:
        scene, cards = self.of(None, range(self.game.seats)), self.game.state.cards
        for seat in scene["seats"]:
            seat["resources"] = [
                card if card["card"] else card | glimpse(cards[card["id"]], seat["seat"]) for card in seat["resources"]
            ]
        return scene

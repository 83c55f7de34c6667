"""The hooks through which a kind of game differs from a duel. A variant keeps its state in the game's memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import Node

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Variant:
    def name(self) -> str:
        raise NotImplementedError

    def saved_as(self) -> str:
        return self.name()

    def concede(self, game: State, seat: int) -> None:
        """At any decision, anyone's."""
        raise NotImplementedError

    def answer_for_the_absent(self, game: State) -> None:
        """Take the decisions that fall to a seat that has conceded, and is not yet out."""

    def judge(self, game: State) -> None:
        """Decide who is out and who has won, after a hero fell or a deck ran out."""
        raise NotImplementedError

    def judge_at_once(self, game: State) -> None:
        """An effect has destroyed a hero, whose player is out before it goes on (CR 102.3). `judge` follows later."""

    def may_mulligan(self, seat: int) -> bool:
        return True

    def has_opening_draw(self) -> bool:
        """Whether the first turn has a draw step. In a duel it has none (CR 501.2b)."""
        return False

    def cards_in_draw_step(self, game: State) -> int:
        """How many the turn player draws."""
        return 1

    def refill_deck(self, game: State, seat: int) -> None:
        """The seat is about to draw from an empty deck."""

    def after_draw_step(self, game: State) -> None:
        """May open an event window before the action phase."""

    def after_event_step(self, game: State) -> None:
        """May open another."""

    def before_wrap_up(self, game: State) -> None:
        """May push what the turn player must do in the wrap-up step, ahead of discarding."""

    def destination(self, game: State, card: Card, zone: int) -> int:
        """Where a card bound for a zone really goes. PLAY makes it a resource, face up if it is ongoing."""
        return zone

    def award(self, game: State, seat: int) -> None:
        """A card says that the seat wins the game, so its opponents lose."""
        for other in game.seats:
            other.fallen = other.fallen or game.opposed(seat, other.index)
        game.needs_loss_check = game.needs_checks = True

    def knows_list(self, game: State, seat: int, owner: int) -> bool:
        """Whether a seat knows which cards another's deck was built from."""
        return seat == owner

    def by_deck(self, cards: list[Card]) -> list[list[Card]]:
        """One owner's hidden cards, in groups within which a sample may exchange them."""
        return [cards]

    def forget(self, game: State, seat: int) -> None:
        """Strike from a sample's memory whatever the seat can't know."""

    def standing(self, game: State) -> dict[str, object]:
        """What everyone may know beyond the cards, for views."""
        return {}

    def definitions(self) -> list[Definition]:
        """Its own cards and tokens, for saves."""
        return []

    def nodes(self) -> dict[str, Node]:
        """Its own procedures and modifiers, by the names that saves know them by."""
        return {}

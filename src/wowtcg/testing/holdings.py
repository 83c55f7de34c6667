"""One seat's cards in a scenario: reading them, and setting them up."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wowtcg.engine import terms
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.paying import funds
from wowtcg.testing.pieces import Piece

if TYPE_CHECKING:
    from wowtcg.testing.scenario import Answer, Scenario

Named = str | Definition


def _names(cards: list[Card]) -> list[str]:
    return [card.identity().name for card in cards]


class Holdings:
    def __init__(self, scenario: Scenario, seat: int) -> None:
        self._scenario = scenario
        self._state = scenario.game.state
        self.seat = seat

    @property
    def _seat(self) -> Seat:
        return self._state.seats[self.seat]

    @property
    def hero(self) -> Piece:
        return Piece(self._state, self._state.hero(self.seat))

    @property
    def hand(self) -> list[str]:
        return _names(self._seat.hand)

    @property
    def deck(self) -> list[str]:
        """From the top down."""
        return _names(self._seat.deck[::-1])

    @property
    def graveyard(self) -> list[str]:
        return _names(self._seat.graveyard)

    @property
    def removed(self) -> list[str]:
        return _names(self._seat.removed)

    @property
    def party(self) -> list[str]:
        """What it controls, but for its hero and resources."""
        return _names([card for card in self._seat.party if card.id != self._seat.hero])

    @property
    def resources(self) -> list[Piece]:
        return [Piece(self._state, card) for card in self._seat.resources]

    @property
    def funds(self) -> int:
        return funds(self._state, self.seat)

    @property
    def is_out(self) -> bool:
        """Whether it has lost: it has left a game that goes on, or the game is over and it did not win."""
        result = self._state.result
        return self._seat.out or (result is not None and self.seat not in result.winners)

    def find(self, name: str) -> Piece:
        """Its latest card of that name in play or, failing that, in its hand or graveyard."""
        seat = self._seat
        for card in reversed(seat.graveyard + seat.hand + seat.resources + seat.party):
            if card.definition.name == name:
                return Piece(self._state, card)
        raise self._scenario.failure(f"seat {self.seat} has no {name}")

    # Setting up. Nothing triggers, and allies have been in the party since the turn began.

    @contextmanager
    def _unnoticed(self) -> Iterator[None]:
        state = self._state
        waiting, history = len(state.waiting), len(state.history)
        log, state.log = state.log, None
        yield
        del state.waiting[waiting:], state.history[history:]
        state.log = log

    def _new(self, definition: Definition) -> Card:
        zones.stock(self._state, [definition], self.seat, terms.ASIDE)
        return self._seat.aside[-1]

    def _stock(self, cards: tuple[Named, ...], zone: int) -> Piece:
        for card in cards:
            arrived = zones.relocate(self._state, self._new(self._scenario.definition(card)), zone)
            if zone & terms.HIDDEN:
                arrived.known = 1 << self.seat if zone == terms.HAND else 0
        self._scenario.refresh()
        return Piece(self._state, arrived)

    def hold(self, card: Named, *more: Named) -> Piece:
        """Add cards to the hand. Gives the last of them."""
        return self._stock((card, *more), terms.HAND)

    def bury(self, card: Named, *more: Named) -> Piece:
        """Add cards to the graveyard. Gives the last of them."""
        return self._stock((card, *more), terms.GRAVEYARD)

    def stack(self, card: Named, *more: Named) -> Piece:
        """Add cards to the deck, the first of them on top. Gives that one."""
        return self._stock((*more[::-1], card), terms.DECK)

    def put(
        self,
        card: Named,
        *answers: Answer,
        damage: int = 0,
        exhausted: bool = False,
        counters: dict[str, int] | None = None,
        on: Piece | None = None,
    ) -> Piece:
        """Put a card into play, attached if it is `on` another. The answers are for choices made as it enters."""
        state = self._state
        definition = self._scenario.definition(card)
        is_resource = definition.kinds & (terms.QUEST | terms.LOCATION | terms.EVENT)
        if definition.kinds == terms.ABILITY and not definition.stays:
            raise self._scenario.failure(f"{definition} is not ongoing, so it can't be put into play")
        if definition.hosting is not None and on is None:
            raise self._scenario.failure(f"{definition} needs a host to be put on")
        with self._unnoticed():
            if is_resource:
                entered = zones.put_into_play(state, self._new(definition), self.seat, NOBODY, as_resource=True)
            else:
                entered = zones.put_new_into_play(state, definition, self.seat, NOBODY, on.card.id if on else 0)
        entered.just_arrived = False
        entered.damage = damage
        entered.exhausted = exhausted
        entered.counters = dict(counters or {})
        self._scenario.refresh(*answers)
        piece = Piece(state, entered)
        if counters and piece.zone == "play":
            # Its own powers may have added some as it entered.
            wanted = {**piece.counters, **counters}
            self._scenario.adjust(piece, counters={name: count for name, count in wanted.items() if count})
        return piece

    def add_resources(self, count: int) -> None:
        """Face down and ready."""
        with self._unnoticed():
            for _ in range(count):
                card = self._new(self._scenario.filler)
                zones.put_into_play(self._state, card, self.seat, NOBODY, as_resource=True, face_down=True)
        self._scenario.refresh()

    def empty_deck(self, leaving: int = 0) -> None:
        """Remove all but the top cards of the deck from the game."""
        for card in self._seat.deck[: max(0, len(self._seat.deck) - leaving)]:
            zones.relocate(self._state, card, terms.REMOVED)
        self._scenario.refresh()

"""An event as it is stored: its seats, their cards and decks, and its rounds. Nothing here touches a table."""

from __future__ import annotations

import secrets
from random import Random
from typing import Final, Literal

from pydantic import Field

from wowtcg.cards.formats import CLASSIC, Format, limited
from wowtcg.decks import bundled
from wowtcg.decks.building import adapted
from wowtcg.decks.deck import Deck, card_of
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.legality import require_legal
from wowtcg.errors import IllegalSetUp
from wowtcg.events import swiss
from wowtcg.events.store import Document
from wowtcg.events.swiss import Pairing
from wowtcg.game import rule_set
from wowtcg.limited.boosters import expansion_named
from wowtcg.limited.building import with_side
from wowtcg.limited.dealing import limited_deck, sealed_cards, topped_up
from wowtcg.limited.draft import LEAST_DRAFTERS, Draft
from wowtcg.limited.pools import CardPool
from wowtcg.message import Message
from wowtcg.tables import DeckList, Refused, Stale
from wowtcg.tables.model import Model
from wowtcg.tables.participants import new_key
from wowtcg.tables.setup import Name, check_level

MOST_SEATS: Final = 8
HOST_SEAT: Final = 0

Kind = Literal["sealed", "draft", "constructed"]
Stage = Literal["drafting", "building", "playing", "finished"]


class Entrant(Model):
    """`level` is that of the bot that plays the seat now, for good or in a person's place."""

    is_person: bool = True
    level: str | None = None
    name: Name = ""
    secret: str = Field(default_factory=new_key)
    arrived: bool = False
    cards: list[str] = Field(default_factory=list)  # their pool, once it is whole
    deck: DeckList | None = None


class Event(Document):
    kind: Kind
    entrants: list[Entrant] = Field(min_length=2, max_length=MOST_SEATS)
    code: str = ""  # of the expansion
    format: Format = CLASSIC
    rules: str = "rulebook"
    match: bool = False
    seed: int = Field(default_factory=lambda: secrets.randbits(128))
    draft: Draft | None = None
    rounds: list[list[Pairing]] = Field(default_factory=list)

    def begin(self) -> None:
        """Check the settings, and open the packs."""
        rule_set(self.rules)
        for entrant in self.entrants:
            check_level(entrant.level)
        if self.kind == "constructed":
            adapted(bundled.default_duel()[0], self.format)  # Bots must be able to build for the format.
        else:
            self.code = expansion_named(self.code)
            self.format = limited(self.code)
        if self.kind == "draft":
            if len(self.entrants) < LEAST_DRAFTERS:
                raise IllegalSetUp(Message("A draft needs at least {least} seats.", least=LEAST_DRAFTERS))
            self.draft = Draft.open(self.code, len(self.entrants), self._dice("packs"))
        for seat, entrant in enumerate(self.entrants if self.kind == "sealed" else ()):
            entrant.cards = [card.key for card in sealed_cards(self.code, self._dice(f"pool {seat}"))]
        self.go_on()

    def _dice(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{purpose}")

    def link(self, seat: int) -> str:
        return f"/e/{self.id}-{self.entrants[seat].secret}"

    def seat_with(self, secret: str) -> int | None:
        offered = secret.encode(errors="replace")
        people = [seat for seat, entrant in enumerate(self.entrants) if entrant.is_person]
        return next(
            (seat for seat in people if secrets.compare_digest(self.entrants[seat].secret.encode(), offered)), None
        )

    @property
    def round_count(self) -> int:
        return swiss.round_count(len(self.entrants))

    def open_pairings(self) -> list[Pairing]:
        return [pairing for round in self.rounds[-1:] for pairing in round if pairing.wins is None]

    def stage(self, seat: int) -> Stage:
        if self.rounds:
            return "playing" if self.open_pairings() or len(self.rounds) < self.round_count else "finished"
        return "drafting" if self.draft and not self.draft.is_done(seat) else "building"

    def pool(self, seat: int) -> CardPool:
        if not self.entrants[seat].cards:
            raise Refused(Message("You have no pool to build from."))
        return CardPool.from_keys(self.entrants[seat].cards)

    def pick(self, seat: int, number: int, key: str) -> None:
        """`number` counts the seat's picks so far, so that a click that is sent twice takes one card."""
        if self.draft is None or number != len(self.draft.picks[seat]):
            raise Stale(Message("The draft has moved on since then."))
        self.draft.pick(seat, key)

    def pick_the_rest(self, seat: int) -> None:
        """As a bot would, for as long as there are packs to pick from."""
        if self.draft:
            self.draft.run([seat, *self._bots()])

    def register(self, seat: int, deck: Deck) -> None:
        """For the seat's next match. In sealed and draft, the rest of the pool becomes the side deck."""
        if self.kind != "constructed":
            pool = self.pool(seat)
            if lacking := pool.problems(deck.hero, deck.cards, self.format):
                raise IllegalDeck(Message("The deck has cards that you don't:"), lacking)
            deck = with_side(deck, pool, self.format)
        elif self.rounds:
            raise Refused(Message("The rounds have begun, so your deck can no longer be changed."))
        require_legal(deck, format=self.format)
        self.entrants[seat].deck = DeckList.of(deck)

    def suggestion(self, seat: int) -> Deck:
        if self.kind != "constructed":
            return limited_deck(self.pool(seat), self.code)
        decks = bundled.listing(bundled.DUEL)
        return adapted(self._dice("decks").sample(decks, len(decks))[seat % len(decks)].deck, self.format)

    def go_on(self) -> None:
        """Do all that waits on no person: bots' picks and decks, and pairing the next round."""
        if self.draft and not self.rounds:
            self.draft.run(self._bots())
            for seat, entrant in enumerate(self.entrants):
                if entrant.is_person and not entrant.cards and self.draft.is_done(seat):
                    self._close_pool(seat)
        if not all(entrant.deck or entrant.level for entrant in self.entrants):
            return
        for seat, entrant in enumerate(self.entrants):
            if entrant.deck is None:
                self._close_pool(seat)
                self.register(seat, self.suggestion(seat))
        if not self.open_pairings() and len(self.rounds) < self.round_count:
            self.rounds.append(swiss.next_round(len(self.entrants), self.rounds))

    def _bots(self) -> list[int]:
        return [seat for seat, entrant in enumerate(self.entrants) if entrant.level]

    def _close_pool(self, seat: int) -> None:
        if self.draft and not self.entrants[seat].cards:
            cards = topped_up(map(card_of, self.draft.picks[seat]), self.code, self._dice(f"pool {seat}"))
            self.entrants[seat].cards = [card.key for card in cards]

"""One player's adventure: a collection that grows, a deck from it, and how far along the ladder they are."""

from __future__ import annotations

import secrets
from collections import Counter
from dataclasses import replace
from random import Random

from pydantic import Field

from wowtcg.cards.sets import SETS
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.legality import require_legal
from wowtcg.engine.model.definition import Definition
from wowtcg.errors import IllegalSetUp
from wowtcg.events import ladder
from wowtcg.events.ladder import FORMAT, Challenge
from wowtcg.events.seating import heading_of
from wowtcg.events.store import Document
from wowtcg.limited.boosters import booster, treasure_pack
from wowtcg.limited.building import completed
from wowtcg.limited.pools import CardPool
from wowtcg.message import Message
from wowtcg.tables import DeckList, Refused, Seat, SetUp, Stale, Store, Table, default_seats
from wowtcg.tables.store import Heading, new_id


class Adventure(Document):
    deck: DeckList
    collection: dict[str, int]
    seed: int = Field(default_factory=lambda: secrets.randbits(128))
    wins: dict[str, int] = Field(default_factory=dict)  # by challenge, as are the next two
    losses: dict[str, int] = Field(default_factory=dict)
    tables: dict[str, str] = Field(default_factory=dict)  # whose results are still to come
    packs: list[str] = Field(default_factory=list)  # unopened, by their sets' codes
    opened: int = 0

    @staticmethod
    def begin(hero: Definition) -> Adventure:
        """A first booster comes with the deck, to show what there is to win."""
        if hero not in ladder.first_heroes():
            raise IllegalSetUp(Message("An adventure can't begin with {card}.", card=hero))
        deck = DeckList.of(ladder.modest_deck(hero))
        return Adventure(deck=deck, collection={hero.key: 1, **deck.cards}, packs=[ladder.FIRST_SET])

    @property
    def link(self) -> str:
        return f"/a/{self.id}"

    def pool(self) -> CardPool:
        return CardPool.from_keys(self.collection)

    def within_reach(self) -> dict[str, Challenge]:
        """The opponents up to the first that is unbeaten, and the raids of the chapters that are done."""
        found = {}
        for chapter in ladder.chapters():
            for opponent in chapter.opponents:
                found[opponent.id] = opponent
                if opponent.id not in self.wins:
                    return found
            found |= {raid.id: raid for raid in chapter.raids}
        return found

    def prize(self, challenge: Challenge) -> int:
        return ladder.REMATCH_PRIZE if challenge.id in self.wins else challenge.prize

    def settle(self, store: Store) -> None:
        """Give the prizes of tables that were won. A raid that has wiped is kept, since it can still be retried."""
        for id, challenge in self.within_reach().items():
            heading = heading_of(store, self.tables.get(id, ""))
            if heading is None or not heading.finished:
                continue
            if _has_won(heading):
                self.packs += [challenge.code] * self.prize(challenge)
                self.wins[id] = self.wins.get(id, 0) + 1
                del self.tables[id]
            elif not challenge.raid:
                self.losses[id] = self.losses.get(id, 0) + 1
                del self.tables[id]

    def challenge(self, id: str, store: Store) -> Heading:
        """The game that is under way against it, or else a new one."""
        challenge = self.within_reach().get(id)
        if challenge is None:
            raise Refused(Message("Beat the opponents before this one first."))
        heading = heading_of(store, self.tables.get(id, ""))
        if heading and not heading.finished:
            return heading
        if challenge.raid:
            seats = default_seats("raid", challenge.raid)
            setup = SetUp(mode="raid", raid=challenge.raid, seats=seats, format=FORMAT)
        else:
            theirs = DeckList.of(ladder.opponent_deck(challenge, self.seed))
            seats = [Seat(), Seat(player="bot", level=challenge.level, deck=theirs)]
            setup = SetUp(mode="duel", seats=seats, format=FORMAT)
        setup.seats[_own_seat(challenge)].deck = self.deck
        self.tables[id] = new_id()
        return Table.open(store, setup, id=self.tables[id], homes={_own_seat(challenge): self.link}).heading()

    def open_pack(self, opened: int) -> list[str]:
        """`opened` counts the packs so far, so that a click that is sent twice opens one."""
        if opened != self.opened or not self.packs:
            raise Stale(Message("That pack is already open."))
        code = self.packs.pop(0)
        draw = booster if SETS[code].kind == "expansion" else treasure_pack
        keys = [card.key for card in draw(code, Random(f"{self.seed}/pack {self.opened}"))]
        self.collection = dict(Counter(self.collection) + Counter(keys))
        self.opened += 1
        return keys

    def suggestion(self) -> Deck:
        """For the hero that the player has chosen."""
        return completed(Deck(self.deck.deck().hero, ()), self.pool(), FORMAT)

    def register(self, deck: Deck) -> None:
        deck = replace(deck, side=())
        if lacking := self.pool().problems(deck.hero, deck.cards, FORMAT):
            raise IllegalDeck(Message("The deck has cards that you don't:"), lacking)
        require_legal(deck, format=FORMAT)
        self.deck = DeckList.of(deck)


def _own_seat(challenge: Challenge) -> int:
    return [seat.player for seat in default_seats("raid", challenge.raid)].index("here") if challenge.raid else 0


def _has_won(heading: Heading) -> bool:
    setup = heading.participants.setup
    return any(seat in (setup.deck_seats() if setup.mode == "raid" else [0]) for seat in heading.last.results[-1])

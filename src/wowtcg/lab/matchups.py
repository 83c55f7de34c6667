"""Who plays whom: all that a worker needs to set up a game."""

from __future__ import annotations

import copyreg
from dataclasses import dataclass
from hashlib import blake2b
from typing import ClassVar

from wowtcg.bots import make_bot
from wowtcg.cards.pool import POOL
from wowtcg.decks.deck import Deck
from wowtcg.decks.legality import require_legal
from wowtcg.engine.definition import Definition
from wowtcg.game import Game


def _card(key: str) -> Definition:
    return POOL.definition(key)


# Between processes a card travels as its key, and arrives as the one definition that the other process has.
copyreg.pickle(Definition, lambda card: (_card, (card.key,)))


def seed_of(seed: int, number: int, purpose: str) -> int:
    """A game's seeds depend on the run's seed and the game's number alone."""
    return int.from_bytes(blake2b(f"{seed:x}/{number}/{purpose}".encode(), digest_size=16).digest())


@dataclass(frozen=True)
class Matchup:
    """`bots` are levels, or `module:Class`, which runs that module's code."""

    last_turn: ClassVar[int]
    first_deck_seat: ClassVar[int]

    decks: tuple[Deck, ...]
    bots: tuple[str, str] = ("easy", "easy")
    rules: str = "rulebook"
    as_listed: bool = False

    def start(self, seed: int, number: int) -> Game:
        raise NotImplementedError

    def seat_bots(self) -> list[str]:
        raise NotImplementedError

    def check(self) -> None:
        """Raise now what every game would fail with."""
        for bot in self.bots:
            make_bot(bot, 0)
        self.start(0, 0)


@dataclass(frozen=True)
class Duel(Matchup):
    last_turn = 200
    first_deck_seat = 0

    def start(self, seed: int, number: int) -> Game:
        first, second = self.decks
        return Game.duel(first, second, seed=seed_of(seed, number, "deal"), rules=self.rules, starter=number % 2)

    def seat_bots(self) -> list[str]:
        return list(self.bots)

    def check(self) -> None:
        for deck in self.decks:
            require_legal(deck)
        super().check()

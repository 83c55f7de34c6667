"""Who plays whom: all that a worker needs to set up a game."""

from __future__ import annotations

import copyreg
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import ClassVar

from wowtcg.bots import make_bot
from wowtcg.cards.formats import CLASSIC, Format
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.game import Game
from wowtcg.raids import DEFAULT_RAID
from wowtcg.text import find_definition

# Between processes a card travels as its key, and arrives as the one definition that the other process has.
copyreg.pickle(Definition, lambda card: (find_definition, (card.key,)))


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
    format: Format = field(default=CLASSIC, kw_only=True)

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
        deal = seed_of(seed, number, "deal")
        return Game.duel(
            first, second, seed=deal, rules=self.rules, format=self.format, starter=number % 2, as_listed=self.as_listed
        )

    def seat_bots(self) -> list[str]:
        return list(self.bots)


@dataclass(frozen=True)
class Raid(Matchup):
    """The decks are the raiders', and the bots are the Boss's and the raiders'. The rest is as in `Game.raid`."""

    last_turn = 1000
    first_deck_seat = 1

    heroic: bool = False
    route: tuple[str, ...] = ()
    boss: str | None = None
    resources: int = 0
    raid: str = DEFAULT_RAID
    options: tuple[str, ...] = ()

    def start(self, seed: int, number: int) -> Game:
        return Game.raid(
            self.decks,
            seed=seed_of(seed, number, "deal"),
            rules=self.rules,
            format=self.format,
            raid=self.raid,
            options=self.options,
            heroic=self.heroic,
            route=self.route,
            boss=self.boss,
            resources=self.resources,
            log=True,  # which tells what killed each raider
            as_listed=self.as_listed,
        )

    def seat_bots(self) -> list[str]:
        boss, raiders = self.bots
        return [boss] + [raiders] * len(self.decks)

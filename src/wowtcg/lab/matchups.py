"""Who plays whom: all that a worker needs to set up a game."""

from __future__ import annotations

import copyreg
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import ClassVar, Self

from wowtcg.bots import make_bot
from wowtcg.cards.formats import CLASSIC, Format
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.game import Game
from wowtcg.lab.variations import Variation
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
    variation: Variation | None = field(default=None, kw_only=True)  # of the first deck

    def opponent(self, number: int) -> int:
        """The place among the decks of that game's opponent, or 0 if it has no deck."""
        return 0

    def single(self, seed: int, number: int) -> Self:
        """With just the decks that are played in that game."""
        if self.variation is None:
            return self
        varied = self.variation.of(self.decks[0], seed_of(seed, number, "variation"))
        return replace(self, decks=(varied, *self.decks[1:]), variation=None)

    def start(self, seed: int, number: int) -> Game:
        raise NotImplementedError

    def seat_bots(self) -> list[str]:
        raise NotImplementedError

    def check(self) -> None:
        """Raise now what every game would fail with."""
        for bot in self.bots:
            make_bot(bot, 0)
        for number in {self.opponent(number): number for number in range(len(self.decks))}.values():
            self.start(0, number)


@dataclass(frozen=True)
class Duel(Matchup):
    """The first deck meets each of the others in turn. In a `match`, `sided` has the later games' decks for each."""

    last_turn = 200
    first_deck_seat = 0

    match: bool = False
    sided: tuple[tuple[Deck, Deck], ...] = ()
    starter: int | None = None
    games_before: int = 0  # in its match

    def opponent(self, number: int) -> int:
        return 1 + number % (len(self.decks) - 1)

    def single(self, seed: int, number: int) -> Self:
        duel = super().single(seed, number)
        return replace(duel, decks=(duel.decks[0], duel.decks[self.opponent(number)]), starter=self._starter(number))

    def later_game(self, number: int, games_before: int, starter: int) -> Self:
        opponent = self.opponent(number)
        decks = self.sided[opponent - 1] if self.sided else (self.decks[0], self.decks[opponent])
        return replace(self, decks=decks, starter=starter, games_before=games_before)

    def _starter(self, number: int) -> int:
        return number // (len(self.decks) - 1) % 2 if self.starter is None else self.starter

    def start(self, seed: int, number: int) -> Game:
        return Game.duel(
            self.decks[0],
            self.decks[self.opponent(number)],
            seed=seed_of(seed, number, "deal") + self.games_before,
            rules=self.rules,
            format=self.format,
            starter=self._starter(number),
            as_listed=self.as_listed,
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

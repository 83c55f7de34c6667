"""What every question put to the lab has in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from wowtcg.decks.deck import Deck
from wowtcg.lab.matchups import Matchup
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Sheet
from wowtcg.lab.statistics import Json, Rate
from wowtcg.lab.tallies import Endings
from wowtcg.message import Message

M = TypeVar("M", bound=Matchup)


class Tally:
    """Is given the first game of each of its matchups, then the second of each, and so on."""

    matchups: Sequence[Matchup]

    def add(self, outcome: Outcome) -> None:
        raise NotImplementedError


class Stage(NamedTuple):
    """So many games of each of a tally's matchups. One with a label has seeds of its own."""

    tally: Tally
    games: int
    label: str = ""


class Study(Tally):
    """Can be read at any time."""

    def stages(self, games: int) -> Iterator[Stage]:
        """Each is played to its end before the next is asked for."""
        yield Stage(self, games)

    def total(self, games: int) -> int:
        """The games of all its stages."""
        return games * len(self.matchups)

    def title(self) -> Message:
        raise NotImplementedError

    def figures(self) -> Json:
        """For programs: ready for JSON, and the same in every language."""
        raise NotImplementedError

    def sheets(self) -> list[Sheet]:
        """For people."""
        raise NotImplementedError


class SingleStudy(Study, Generic[M]):
    """Of one matchup, seen from the side of its first deck."""

    def __init__(self, matchup: M) -> None:
        self.matchup = matchup
        self.matchups = [matchup]
        self.names = names_of(matchup.decks)
        self.endings = Endings()

    def stages(self, games: int) -> Iterator[Stage]:
        yield from self.preparations(games)
        yield Stage(self, games)

    def preparations(self, games: int) -> Iterator[Stage]:
        """The stages that settle its matchup."""
        yield from ()

    def opponents(self) -> dict[str, Rate]:
        """The win rate against each, by name, if there are several."""
        return {}

    def win_rate(self) -> Rate:
        raise NotImplementedError

    def won(self, outcome: Outcome) -> bool:
        return self.matchup.first_deck_seat in outcome.winners

    def score(self, outcome: Outcome) -> int:
        """Higher when the game went better."""
        return self.won(outcome)


def names_of(decks: Sequence[Deck]) -> list[str]:
    """Decks that share a name are told apart by their places."""
    names = [deck.name or deck.hero.name for deck in decks]
    repeats = Counter(names)
    return [f"{name} ({place})" if repeats[name] > 1 else name for place, name in enumerate(names, 1)]

"""Swiss rounds: who meets whom, and how the seats stand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Final

WIN_POINTS: Final = 3
DRAW_POINTS: Final = 1
LEAST_SHARE: Final = Fraction(1, 3)  # An opponent who did worse than this counts as this.


@dataclass
class Pairing:
    seats: list[int]  # A seat alone has a bye.
    wins: list[int] | None = None  # the games that each seat won, once the match is over
    table: str = ""  # its id, if a person plays

    @property
    def winner(self) -> int | None:
        if len(self.seats) == 1:
            return self.seats[0]
        if self.wins is None or self.wins[0] == self.wins[1]:
            return None
        return self.seats[self.wins[1] > self.wins[0]]


@dataclass
class Standing:
    seat: int
    won: int = 0  # matches, a bye too
    lost: int = 0
    drawn: int = 0
    games_won: int = 0
    games: int = 0
    had_bye: bool = False
    opponents: list[int] = field(default_factory=list)
    opponents_share: Fraction = Fraction(0)

    @property
    def points(self) -> int:
        return WIN_POINTS * self.won + DRAW_POINTS * self.drawn

    @property
    def share(self) -> Fraction:
        return max(LEAST_SHARE, Fraction(self.points, WIN_POINTS * max(1, self.won + self.lost + self.drawn)))

    @property
    def game_share(self) -> Fraction:
        return Fraction(self.games_won, max(1, self.games))


Rounds = Sequence[Sequence[Pairing]]


def round_count(seats: int) -> int:
    """Enough to leave only one seat unbeaten."""
    return (seats - 1).bit_length()


def standings(seats: int, rounds: Rounds) -> list[Standing]:
    """The best first: by points, then the opponents' share of their points, the share of games won, and the seat."""
    found = [Standing(seat) for seat in range(seats)]
    for pairing in (pairing for round in rounds for pairing in round if pairing.wins is not None):
        for seat, won in zip(pairing.seats, pairing.wins or (), strict=True):
            standing = found[seat]
            standing.won += pairing.winner == seat
            standing.drawn += pairing.winner is None
            standing.lost += pairing.winner not in (None, seat)
            standing.games_won += won
            standing.games += sum(pairing.wins or ())
            standing.had_bye |= len(pairing.seats) == 1
            standing.opponents += [other for other in pairing.seats if other != seat]
    for standing in found:
        shares = [found[other].share for other in standing.opponents]
        standing.opponents_share = sum(shares, Fraction(0)) / max(1, len(shares))
    return sorted(found, key=lambda each: (-each.points, -each.opponents_share, -each.game_share))


def next_round(seats: int, rounds: Rounds) -> list[Pairing]:
    """Nobody meets twice or has two byes, and the seats that meet are as near in points as can be."""
    ranked = standings(seats, rounds)

    def fault(groups: list[list[Standing]]) -> tuple[int, int]:
        repeats = sum(group[1].seat in group[0].opponents if group[1:] else group[0].had_bye for group in groups)
        return repeats, sum((group[0].points - sum(other.points for other in group[1:])) ** 2 for group in groups)

    return [
        Pairing([each.seat for each in group], None if group[1:] else [0])
        for group in min(_ways_to_pair(ranked), key=fault)
    ]


def _ways_to_pair(ranked: list[Standing]) -> Iterator[list[list[Standing]]]:
    """Eight seats have only 105."""
    if not ranked:
        yield []
    elif len(ranked) % 2:
        for bye in reversed(ranked):
            for rest in _ways_to_pair([each for each in ranked if each is not bye]):
                yield [*rest, [bye]]
    else:
        for other in ranked[1:]:
            for rest in _ways_to_pair([each for each in ranked[1:] if each is not other]):
                yield [[ranked[0], other], *rest]

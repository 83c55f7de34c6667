"""Two decks against each other, and many decks against each other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final

from wowtcg.cards.formats import CLASSIC, Format
from wowtcg.decks.deck import Deck
from wowtcg.errors import IllegalSetUp
from wowtcg.lab.matchups import Duel
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Share, Sheet
from wowtcg.lab.statistics import Json, Rate
from wowtcg.lab.study import SingleStudy, Study, names_of
from wowtcg.lab.tallies import EarlyCards, Endings
from wowtcg.message import Message


@dataclass
class Record:
    """One deck's wins."""

    first: Rate = field(default_factory=Rate)
    second: Rate = field(default_factory=Rate)

    @property
    def overall(self) -> Rate:
        return self.first + self.second

    def add(self, outcome: Outcome, seat: int) -> None:
        (self.first if outcome.starter == seat else self.second).add(seat in outcome.winners)

    def figures(self) -> Json:
        return {
            "win_rate": self.overall.figures(),
            "going_first": self.first.figures(),
            "going_second": self.second.figures(),
        }


def _win_rates(records: list[tuple[str, Record]]) -> Sheet:
    columns = [Message("Deck"), Message("Wins"), Message("Win rate"), Message("Going first"), Message("Going second")]
    rows: list[list[Cell]] = [
        [name, record.overall.successes, record.overall.estimate(), record.first.estimate(), record.second.estimate()]
        for name, record in records
    ]
    note = Message("In brackets: the 95% interval. The decks take turns to go first.")
    return Sheet(Message("Win rates"), [*columns], rows, note, plotted=2)


class DuelStudy(SingleStudy[Duel]):
    def __init__(self, matchup: Duel) -> None:
        super().__init__(matchup)
        self.records: Final = [Record(), Record()]
        self.cards: Final = [EarlyCards(deck) for deck in matchup.decks]

    def add(self, outcome: Outcome) -> None:
        self.endings.add(outcome)
        if outcome.finished:
            for seat, record in enumerate(self.records):
                record.add(outcome, seat)
                for deal in outcome.deals:
                    self.cards[seat].add(deal[seat], seat in outcome.winners)

    def win_rate(self) -> Rate:
        return self.records[0].overall

    def title(self) -> Message:
        (one, other), (bot, other_bot) = self.names, self.matchup.bots
        return Message(
            "{one} ({bot}) against {other} ({other_bot})", one=one, bot=bot, other=other, other_bot=other_bot
        )

    def figures(self) -> Json:
        decks = zip(self.names, self.matchup.bots, self.records, self.cards, strict=True)
        return {
            **self.endings.figures(),
            "wins": [record.overall.successes for record in self.records],
            "rules": self.matchup.rules,
            "decks": [
                {"name": name, "bot": bot, **record.figures(), "cards": cards.figures()}
                for name, bot, record, cards in decks
            ],
        }

    def sheets(self) -> list[Sheet]:
        return [
            _win_rates(list(zip(self.names, self.records, strict=True))),
            self.endings.sheet(),
            *[cards.sheet(name, Message("The win rate")) for name, cards in zip(self.names, self.cards, strict=True)],
        ]


class Matrix(Study):
    """Each deck against each other one, all played by the same bot."""

    def __init__(
        self, decks: Sequence[Deck], bot: str = "easy", rules: str = "rulebook", format: Format = CLASSIC
    ) -> None:
        if len(decks) < 2:
            raise IllegalSetUp(Message("A matrix needs at least two decks."))
        self.bot: Final = bot
        self.rules: Final = rules
        self.names: Final = names_of(decks)
        self.pairs: Final = list(combinations(range(len(decks)), 2))
        self.matchups = [
            Duel((decks[one], decks[other]), (bot, bot), rules, format=format) for one, other in self.pairs
        ]
        self.endings: Final = Endings()
        self.records: Final = [Record() for _ in decks]
        self.against: Final = [[Rate() for _ in decks] for _ in decks]

    def add(self, outcome: Outcome) -> None:
        self.endings.add(outcome)
        if outcome.finished:
            pair = self.pairs[outcome.matchup]
            for seat, deck in enumerate(pair):
                self.records[deck].add(outcome, seat)
                self.against[deck][pair[1 - seat]].add(seat in outcome.winners)

    def title(self) -> Message:
        return Message("{count} decks against each other ({bot})", count=len(self.names), bot=self.bot)

    def figures(self) -> Json:
        return {
            **self.endings.figures(),
            "wins": [record.overall.successes for record in self.records],
            "rules": self.rules,
            "decks": [
                {
                    "name": name,
                    "bot": self.bot,
                    **record.figures(),
                    "wins_against": [rate.successes for rate in rates],
                    "rates_against": [rate.figures() for rate in rates],
                }
                for name, record, rates in zip(self.names, self.records, self.against, strict=True)
            ],
        }

    def sheets(self) -> list[Sheet]:
        records = sorted(zip(self.names, self.records, strict=True), key=lambda each: -each[1].overall.successes)
        places = range(1, len(self.names) + 1)
        rows: list[list[Cell]] = [
            [f"{place}. {name}", *[Share(rate.estimate()) for rate in rates]]
            for place, name, rates in zip(places, self.names, self.against, strict=True)
        ]
        note = Message("The win rate of the row's deck against the column's.")
        grid = Sheet(Message("Head to head"), [Message("Deck"), *map(str, places)], rows, note, grid=True)
        return [_win_rates(records), grid, self.endings.sheet()]

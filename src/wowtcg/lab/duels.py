"""A deck against one or more others, and many decks against each other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Final

from wowtcg.cards.formats import CLASSIC, Format
from wowtcg.decks.deck import Deck
from wowtcg.errors import IllegalSetUp
from wowtcg.lab.matchups import Duel
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Share, Sheet
from wowtcg.lab.siding import SidePlan
from wowtcg.lab.statistics import Json, Rate
from wowtcg.lab.study import SingleStudy, Stage, Study, names_of
from wowtcg.lab.swapping import Swap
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


def _win_rates(records: list[tuple[Cell, Record]]) -> Sheet:
    columns = [Message("Deck"), Message("Wins"), Message("Win rate"), Message("Going first"), Message("Going second")]
    rows: list[list[Cell]] = [
        [name, record.overall.successes, record.overall.estimate(), record.first.estimate(), record.second.estimate()]
        for name, record in records
    ]
    note = Message("In brackets: the 95% interval. The decks take turns to go first.")
    return Sheet(Message("Win rates"), [*columns], rows, note, plotted=2)


class DuelStudy(SingleStudy[Duel]):
    """With several opponents, its games go round them."""

    def __init__(self, matchup: Duel) -> None:
        super().__init__(matchup)
        places = range(1, len(matchup.decks))
        self.records: Final = [Record() for _ in matchup.decks]
        self.against: Final = {place: Record() for place in places}
        self.cards: Final = [EarlyCards(deck) for deck in matchup.decks]
        self.plans: Final = [
            SidePlan(matchup, place, seat)
            for place in places
            for seat, deck in enumerate((0, place))
            if matchup.match and matchup.decks[deck].side
        ]

    def total(self, games: int) -> int:
        return games + len(self.plans) * self._practice(games)

    def _practice(self, games: int) -> int:
        return max(1, games // len(self.against))

    def preparations(self, games: int) -> Iterator[Stage]:
        decks = {place: [self.matchup.decks[0], self.matchup.decks[place]] for place in self.against}
        for plan in self.plans:
            yield Stage(plan.round(), self._practice(games), f"side deck {plan.opponent} {plan.seat}")
            decks[plan.opponent][plan.seat] = plan.settle()
        if self.plans:
            self.matchup = replace(self.matchup, sided=tuple((one, other) for one, other in decks.values()))
            self.matchups = [self.matchup]

    def add(self, outcome: Outcome) -> None:
        self.endings.add(outcome)
        if outcome.finished:
            opponent = self.matchup.opponent(outcome.number)
            self.against[opponent].add(outcome, 0)
            first = outcome.games[0] if outcome.games else outcome
            for seat, deck in enumerate((0, opponent)):
                self.records[deck].add(outcome, seat)
                self.cards[deck].usage.add_game(first, seat)
                for deal in first.deals:
                    self.cards[deck].add(deal[seat], seat in first.winners)

    def win_rate(self) -> Rate:
        return self.records[0].overall

    def opponents(self) -> dict[str, Rate]:
        rates = {self.names[place]: record.overall for place, record in self.against.items()}
        return rates if len(rates) > 1 else {}

    def title(self) -> Message:
        (one, *others), (bot, other_bot) = self.names, self.matchup.bots
        other = Message("{count} decks", count=len(others)) if self.opponents() else others[0]
        title = Message(
            "{one} ({bot}) against {other} ({other_bot})", one=one, bot=bot, other=other, other_bot=other_bot
        )
        return Message("{study}, in matches of best of three", study=title) if self.matchup.match else title

    def figures(self) -> Json:
        decks = enumerate(zip(self.names, self.records, self.cards, strict=True))
        return {
            **self.endings.figures(),
            "wins": [record.overall.successes for record in self.records],
            "rules": self.matchup.rules,
            "match": self.matchup.match,
            "decks": [
                {"name": name, "bot": self.matchup.bots[place > 0], **record.figures(), "cards": cards.figures()}
                for place, (name, record, cards) in decks
            ],
            "matchups": [
                {"opponent": self.names[place], "games": record.overall.trials, "wins": record.overall.successes}
                | record.figures()
                for place, record in self.against.items()
            ],
            "side_plans": [
                {"deck": deck, "against": against, "out": old.name, "in": new.name, "copies": copies}
                for deck, against, (old, new, copies) in self._side_swaps()
            ],
        }

    def sheets(self) -> list[Sheet]:
        judged = self.cards[:1] if self.opponents() else self.cards
        return [
            self._matchups() if self.opponents() else _win_rates(list(zip(self.names, self.records, strict=True))),
            *([self._side_plans()] if self.plans else []),
            self.endings.sheet(self.matchup.match),
            *[cards.sheet(name, Message("The win rate")) for name, cards in zip(self.names, judged, strict=False)],
        ]

    def _matchups(self) -> Sheet:
        each: list[tuple[Cell, Record]] = [(self.names[place], record) for place, record in self.against.items()]
        sheet = _win_rates([*each, (Message("All opponents"), self.records[0])])
        title = Message("{deck} against each opponent", deck=self.names[0])
        return replace(sheet, title=title, columns=[Message("Opponent"), *sheet.columns[1:]])

    def _side_swaps(self) -> list[tuple[str, str, Swap]]:
        pairs = [((self.names[0], self.names[plan.opponent]), plan) for plan in self.plans]
        return [(names[plan.seat], names[1 - plan.seat], swap) for names, plan in pairs for swap in plan.search.swaps()]

    def _side_plans(self) -> Sheet:
        columns = [Message("Deck"), Message("Opponent"), Message("Take out"), Message("Put in"), Message("Copies")]
        rows: list[list[Cell]] = [[deck, against, *swap] for deck, against, swap in self._side_swaps()]
        note = Message("Each side deck was tried in games of its own first. Only the cards that helped are brought in.")
        return Sheet(Message("Side decks after the first game"), [*columns], rows, note)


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
        return [_win_rates([*records]), grid, self.endings.sheet()]

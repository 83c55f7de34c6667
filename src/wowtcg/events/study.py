"""Whole sealed or draft events between bots, for the lab: which cards, heroes and bots win."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Final, Literal

from wowtcg.cards.formats import limited
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.events.swiss import Pairing, next_round, round_count
from wowtcg.lab.matchups import Duel, seed_of
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Sheet
from wowtcg.lab.statistics import Json, Rate
from wowtcg.lab.study import Stage, Study
from wowtcg.lab.tallies import Endings
from wowtcg.limited.boosters import expansion_named
from wowtcg.limited.dealing import drafted_cards, limited_deck, limited_title, sealed_cards
from wowtcg.limited.pools import CardPool
from wowtcg.message import Message

SEATS: Final = 8
GAMES: Final = SEATS // 2 * round_count(SEATS)  # in one event
AT_ONCE: Final = 4  # events, whose rounds are played side by side
LISTED: Final = 20  # cards in the table for people


@dataclass
class _Event:
    decks: list[Deck]
    games: int  # that are left to it, since a run may end in the middle of one
    rounds: list[list[Pairing]] = field(default_factory=list)


class EventStudy(Study):
    """The even seats have the first bot, and the odd seats the second."""

    def __init__(
        self, kind: Literal["sealed", "draft"], code: str, bots: tuple[str, str], rules: str, seed: int
    ) -> None:
        self.kind: Final = kind
        self.code: Final = expansion_named(code)
        self.bots: Final = bots
        self.rules: Final = rules
        self.seed: Final = seed
        self.endings: Final = Endings()
        self.cards: Final[defaultdict[Definition, Rate]] = defaultdict(Rate)
        self.heroes: Final[defaultdict[Definition, Rate]] = defaultdict(Rate)
        self.first_bot: Final = Rate()  # against the second
        self.events = 0
        self._pairings: list[Pairing] = []
        self._first: Final = self._decks(0)
        self.matchups = [self._duel(self._first, Pairing([0, 1]))]

    def _decks(self, number: int) -> list[Deck]:
        dice = Random(seed_of(self.seed, number, "packs"))
        careless = [seat for seat in range(SEATS) if self.bots[seat % 2] == "random"]
        if self.kind == "draft":
            pools = drafted_cards(self.code, SEATS, dice, careless)
        else:
            pools = [sealed_cards(self.code, dice) for _ in range(SEATS)]
        return [
            limited_deck(CardPool(cards), self.code, dice if seat in careless else None)
            for seat, cards in enumerate(pools)
        ]

    def _duel(self, decks: list[Deck], pairing: Pairing) -> Duel:
        one, other = pairing.seats
        bots = self.bots[one % 2], self.bots[other % 2]
        starter = Random(seed_of(self.seed, self.endings.counts.total() + len(self._pairings), "starter")).randrange(2)
        return Duel((decks[one], decks[other]), bots, self.rules, format=limited(self.code), starter=starter)

    def total(self, games: int) -> int:
        return games

    def stages(self, games: int) -> Iterator[Stage]:
        starts = range(0, games, GAMES)
        for first in range(0, len(starts), AT_ONCE):
            events = [
                _Event(self._decks(start // GAMES) if start else self._first, min(GAMES, games - start))
                for start in starts[first : first + AT_ONCE]
            ]
            self.events += len(events)
            while any(event.games for event in events):
                yield self._round(events)

    def _round(self, events: list[_Event]) -> Stage:
        self._pairings, duels = [], []
        for event in events:
            event.rounds.append(next_round(SEATS, event.rounds)[: event.games])
            event.games -= len(event.rounds[-1])
            for pairing in event.rounds[-1]:
                duels.append(self._duel(event.decks, pairing))
                self._pairings.append(pairing)
        self.matchups = duels
        return Stage(self, 1, f"after {self.endings.counts.total()}")

    def add(self, outcome: Outcome) -> None:
        self.endings.add(outcome)
        pairing = self._pairings[outcome.matchup]
        pairing.wins = [int(place in outcome.winners) for place in (0, 1)]
        if not outcome.finished:
            return
        for place, deck in enumerate(self.matchups[outcome.matchup].decks):
            won = place in outcome.winners
            self.heroes[deck.hero].add(won)
            for card in set(deck.cards):
                self.cards[card].add(won)
            if pairing.seats[place] % 2 < pairing.seats[1 - place] % 2:
                self.first_bot.add(won)

    def title(self) -> Message:
        return limited_title(self.kind, self.code)

    def figures(self) -> Json:
        def listed(rates: dict[Definition, Rate]) -> list[Json]:
            return [
                {"name": card.name, "key": card.key, "games": rate.trials, "win_rate": rate.figures()}
                for card, rate in _best_first(rates)
            ]

        between = self.first_bot
        return {
            **self.endings.figures(),
            "mode": self.kind,
            "set": self.code,
            "rules": self.rules,
            "bots": list(self.bots),
            "events": self.events,
            "games_between_bots": between.trials,
            "first_bot_win_rate": between.figures(),
            "heroes": listed(self.heroes),
            "cards": listed(self.cards),
        }

    def sheets(self) -> list[Sheet]:
        def sheet(title: Message, rates: dict[Definition, Rate], note: Message | None = None) -> Sheet:
            rows: list[list[Cell]] = [[card, rate.trials, rate.estimate()] for card, rate in _best_first(rates)]
            return Sheet(title, [Message("Card"), Message("Games"), Message("Win rate")], rows[:LISTED], note, 2)

        note = Message("How decks with the card fared. The surest winners come first, by the low end of the interval.")
        found = [sheet(Message("The cards that win"), self.cards, note), sheet(Message("Heroes"), self.heroes)]
        if self.bots[0] != self.bots[1]:
            title = Message("{first} against {second}", first=self.bots[0], second=self.bots[1])
            row: list[Cell] = [self.bots[0], self.first_bot.trials, self.first_bot.estimate()]
            found.append(Sheet(title, ["", Message("Games"), Message("Win rate")], [row]))
        return [*found, self.endings.sheet()]


def _best_first(rates: dict[Definition, Rate]) -> list[tuple[Definition, Rate]]:
    def rank(entry: tuple[Definition, Rate]) -> tuple[float, str]:
        estimate = entry[1].estimate()
        return -estimate.low if estimate else 0.0, entry[0].key

    return sorted(rates.items(), key=rank)

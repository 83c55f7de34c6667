"""Running counts that every study keeps. None of them grows with the number of games."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.lab.playing import EARLY_CARDS, Ending, Outcome
from wowtcg.lab.sheets import Cell, Share, Sheet
from wowtcg.lab.statistics import RISK, Difference, Json, Rate, difference, figures_of, mean, percentile
from wowtcg.message import Message

VERDICTS: Final = {1: ("helps", Message("helps")), 0: (None, None), -1: ("hurts", Message("hurts"))}
SELDOM_USED: Final = Message("seldom used by the bot")
SELDOM: Final = 0.25  # of the games in which the card came early


class Endings:
    """How the games ended, and how long the finished ones took."""

    def __init__(self) -> None:
        self.counts: Final[Counter[Ending]] = Counter()
        self.turns: Final[Counter[int]] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.counts[outcome.ending] += 1
        if outcome.finished:
            self.turns.update(game.turns for game in outcome.games or [outcome])

    def figures(self) -> Json:
        return {
            "games": self.counts.total(),
            "draws": self.counts[Ending.DRAWN],
            "unfinished": self.counts[Ending.UNFINISHED],
            "errors": self.counts[Ending.FAILED],
            "turns": {
                "mean": mean(self.turns),
                "median": percentile(self.turns, 0.5),
                "shortest": percentile(self.turns, 0),
                "longest": percentile(self.turns, 1),
                "counts": {str(turns): count for turns, count in sorted(self.turns.items())},
            },
        }

    def sheet(self, matches: bool = False) -> Sheet:
        figures = self.figures()
        turns, stopped = figures["turns"], figures["unfinished"] + figures["errors"]
        played_matches: list[Cell] = [Message("Matches played"), figures["games"]]
        rows: list[list[Cell]] = [
            *([played_matches] if matches else []),
            [Message("Games played"), self.turns.total() + stopped],
            [Message("Drawn matches") if matches else Message("Drawn games"), figures["draws"]],
            [Message("Unfinished games"), figures["unfinished"]],
            [Message("Failed games"), figures["errors"]],
            [Message("Mean turns"), turns["mean"]],
            [Message("Median turns"), turns["median"]],
            [Message("Fewest turns"), turns["shortest"]],
            [Message("Most turns"), turns["longest"]],
        ]
        note = Message("Each player's turn counts as one. Unfinished and failed games count in no rate or length.")
        return Sheet(Message("Games and their length"), ["", Message("Number")], rows, note, histogram=self.turns)


class Usage:
    """How often the bot played, used or completed a card that came early."""

    def __init__(self) -> None:
        self.rates: Final[defaultdict[Definition, Rate]] = defaultdict(Rate)

    def add_game(self, outcome: Outcome, seat: int) -> None:
        for deal in outcome.deals if outcome.used else ():
            for card in set(deal[seat]):
                self.rates[card].add(card in outcome.used[seat])

    def is_seldom(self, card: Definition) -> bool:
        estimate = self.rates[card].estimate()
        return estimate is not None and estimate.high < SELDOM


@dataclass(frozen=True)
class Influence:
    card: Definition
    copies: int
    early: Rate
    otherwise: Rate
    gain: Difference | None
    sign: int
    seldom_used: bool

    @property
    def verdict(self) -> tuple[str | None, Message | None]:
        """That a card hurts in the hands of a bot that does not use it is no reason to cut it."""
        return ("seldom_used", SELDOM_USED) if self.seldom_used and self.sign <= 0 else VERDICTS[self.sign]


class EarlyCards:
    """How a deck fared with each of its cards among the first that it drew, and without."""

    def __init__(self, deck: Deck) -> None:
        self.copies: Final = Counter(deck.cards)
        self.overall: Final = Rate()
        self.early: Final = {card: Rate() for card in self.copies}
        self.usage: Final = Usage()

    def add(self, cards: Iterable[Definition], success: bool) -> None:
        self.overall.add(success)
        for card in self.early.keys() & cards:
            self.early[card].add(success)

    def influences(self) -> list[Influence]:
        """The most helpful first."""
        found = []
        for card, early in self.early.items():
            otherwise = self.overall - early
            # Among twenty cards, one would pass at 95% by luck alone, so a verdict shares the risk out (Bonferroni).
            strict = difference(early, otherwise, RISK / len(self.early))
            gain = difference(early, otherwise)
            sign = strict.sign if strict else 0
            found.append(Influence(card, self.copies[card], early, otherwise, gain, sign, self.usage.is_seldom(card)))
        return sorted(found, key=lambda each: (-each.gain.value if each.gain else 2, each.card.key))

    def figures(self) -> list[Json]:
        return [
            {
                "name": each.card.name,
                "copies": each.copies,
                "drawn_early": each.early.trials,
                "rate_when_early": each.early.figures(),
                "rate_otherwise": each.otherwise.figures(),
                "difference": figures_of(each.gain),
                "used": self.usage.rates[each.card].figures(),
                "verdict": each.verdict[0],
            }
            for each in self.influences()
        ]

    def sheet(self, deck: str, measure: Message) -> Sheet:
        title = Message("The cards of {deck}", deck=deck)
        if self.overall.successes in (0, self.overall.trials):
            return Sheet(
                title, [], [], Message("No card can be judged until the deck has had both success and failure.")
            )
        columns = [Message("Card"), Message("Early"), Message("Not early"), Message("Difference"), Message("Verdict")]
        rows: list[list[Cell]] = [
            [
                each.card,
                Share(each.early.estimate()),
                Share(each.otherwise.estimate()),
                each.gain,
                each.verdict[1],
            ]
            for each in self.influences()
        ]
        note = Message(
            "{measure}, with the card among the first {count} drawn and without. "
            "A verdict needs more evidence than luck would give to any one of the deck's cards.",
            measure=measure,
            count=EARLY_CARDS,
        )
        return Sheet(title, [*columns], rows, note, plotted=3)

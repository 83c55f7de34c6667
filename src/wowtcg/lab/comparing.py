"""Two versions of a deck, on the same seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from wowtcg.decks.deck import Deck
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Share, Sheet
from wowtcg.lab.statistics import Json, Pairs, figures_of
from wowtcg.lab.study import SingleStudy, Stage, Study, names_of
from wowtcg.message import Message

VERDICTS: Final = {
    1: ("better", Message("The new version is better.")),
    0: (None, Message("These games can't tell the two versions apart.")),
    -1: ("worse", Message("The new version is worse.")),
}


def in_place_of(old: Deck, new: Deck) -> Deck:
    """The new deck, listed so that each card that stayed has its old place, and so meets the same shuffle."""
    left = Counter(new.cards)
    added = sorted((left - Counter(old.cards)).elements(), key=by_key)
    cards = []
    for card in old.cards:
        if left[card]:
            left[card] -= 1
            cards.append(card)
        elif added:
            cards.append(added.pop())
    return replace(new, cards=(*cards, *added))


class Comparison(Study):
    """Plays each game of a study twice: as it is, and with a new version of its first deck."""

    def __init__(self, study: SingleStudy[Any], version: Deck) -> None:
        decks = [replace(deck, cards=tuple(sorted(deck.cards, key=by_key))) for deck in study.matchup.decks]
        names = names_of([decks[0], version])
        versions = [decks[0], in_place_of(decks[0], version)]
        self.studies: Final = [
            type(study)(replace(study.matchup, decks=(replace(deck, name=name), *decks[1:]), as_listed=True))
            for deck, name in zip(versions, names, strict=True)
        ]
        self.matchups = [each.matchup for each in self.studies]
        self.wins: Final = Pairs()
        self.scores: Final = Pairs()
        self.against: Final = [Pairs() for _ in study.opponents()]
        self.before: Outcome | None = None

    def stages(self, games: int) -> Iterator[Stage]:
        for study in self.studies:
            yield from study.preparations(games)
        self.matchups = [each.matchup for each in self.studies]
        yield Stage(self, games)

    def total(self, games: int) -> int:
        return sum(study.total(games) for study in self.studies)

    def add(self, outcome: Outcome) -> None:
        study = self.studies[outcome.matchup]
        study.add(outcome)
        if outcome.matchup == 0:
            self.before = outcome
        elif self.before is not None and self.before.finished and outcome.finished:
            self.wins.add(study.won(self.before), study.won(outcome))
            self.scores.add(study.score(self.before), study.score(outcome))
            if self.against:
                opponent = study.matchup.opponent(outcome.number)
                self.against[opponent - 1].add(study.won(self.before), study.won(outcome))

    def title(self) -> Message:
        old, new = self.studies
        return Message("{study}, and again with {version}", study=old.title(), version=new.names[0])

    def figures(self) -> Json:
        old, new = self.studies
        comparison = {
            "pairs": self.scores.trials,
            "better": self.scores.better,
            "worse": self.scores.worse,
            "win_rate_difference": figures_of(self.wins.difference()),
            "verdict": self.verdict()[0],
            "differences": [figures_of(pairs.difference()) for pairs in self.against or [self.wins]],
            "version": new.figures(),
        }
        return {**old.figures(), "comparison": comparison}

    def summaries(self) -> list[Sheet]:
        rows: list[list[Cell]] = [
            [Message("Win rate of {deck}", deck=each.names[0]), each.win_rate().estimate()] for each in self.studies
        ]
        rows += [
            [Message("Difference"), self.wins.difference()],
            [Message("Seeds played with both"), self.scores.trials],
            [Message("Went better with the new version"), self.scores.better],
            [Message("Went worse with the new version"), self.scores.worse],
        ]
        summary = Sheet(Message("The two versions"), ["", Message("Number")], rows, self.verdict()[1])
        return [summary, self._by_opponent()] if self.against else [summary]

    def _by_opponent(self) -> Sheet:
        old, new = self.studies
        rows: list[list[Cell]] = [
            [name, Share(before.estimate()), Share(after.estimate()), pairs.difference()]
            for (name, before), after, pairs in zip(
                old.opponents().items(), new.opponents().values(), self.against, strict=True
            )
        ]
        columns = [Message("Opponent"), Message("Old version"), Message("New version"), Message("Difference")]
        return Sheet(Message("The two versions against each opponent"), [*columns], rows, plotted=3)

    def sheets(self) -> list[Sheet]:
        details = [
            replace(sheet, title=Message("With {deck}: {title}", deck=study.names[0], title=sheet.title))
            for study in self.studies
            for sheet in study.sheets()
        ]
        return [*self.summaries(), *details]

    def verdict(self) -> tuple[str | None, Message]:
        gain = self.scores.difference()
        return VERDICTS[gain.sign if gain else 0]

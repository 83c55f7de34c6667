"""Two versions of a deck, on the same seeds."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any, Final

from wowtcg.decks.deck import Deck
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Sheet
from wowtcg.lab.statistics import Json, Pairs, figures_of
from wowtcg.lab.study import SingleStudy, Study, names_of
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
        self.before: Outcome | None = None

    def add(self, outcome: Outcome) -> None:
        study = self.studies[outcome.matchup]
        study.add(outcome)
        if outcome.matchup == 0:
            self.before = outcome
        elif self.before is not None and self.before.finished and outcome.finished:
            self.wins.add(study.won(self.before), study.won(outcome))
            self.scores.add(study.score(self.before), study.score(outcome))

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
            "verdict": self._verdict()[0],
            "version": new.figures(),
        }
        return {**old.figures(), "comparison": comparison}

    def sheets(self) -> list[Sheet]:
        rows: list[list[Cell]] = [
            [Message("Win rate of {deck}", deck=each.names[0]), each.win_rate().estimate()] for each in self.studies
        ]
        rows += [
            [Message("Difference"), self.wins.difference()],
            [Message("Seeds played with both"), self.scores.trials],
            [Message("Went better with the new version"), self.scores.better],
            [Message("Went worse with the new version"), self.scores.worse],
        ]
        summary = Sheet(Message("The two versions"), ["", Message("Number")], rows, self._verdict()[1])
        details = [
            replace(sheet, title=Message("With {deck}: {title}", deck=study.names[0], title=sheet.title))
            for study in self.studies
            for sheet in study.sheets()
        ]
        return [summary, *details]

    def _verdict(self) -> tuple[str | None, Message]:
        gain = self.scores.difference()
        return VERDICTS[gain.sign if gain else 0]

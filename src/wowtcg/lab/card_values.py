"""What drawing each card is worth to one deck, learnt from rounds of games. `docs/lab.md` gives the method.

A worth is the change in a game's score, in standard deviations of that score. Only differences mean anything.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Final

from wowtcg.engine.model.definition import Definition

CARD_SPREAD: Final = 0.06  # how far a card's worth may be from that of cards like it
TRAIT_SPREAD: Final = 0.04  # how far a trait's worth may be from the first guess at it
FADING: Final = 0.9  # what a round still counts for after the next, since the deck has changed
SWEEPS: Final = 8

Traits = Mapping[Hashable, float]


@dataclass
class Mean:
    total: float = 0.0
    weight: float = 0.0

    def add(self, value: float, weight: float = 1.0) -> None:
        self.total += value * weight
        self.weight += weight

    @property
    def value(self) -> float:
        return self.total / self.weight if self.weight else 0.0


class CardValues:
    """A card is worth what its traits are worth, and something of its own, which only games with it can show."""

    def __init__(self, traits: Mapping[Definition, Traits], guesses: Traits) -> None:
        self._traits: Final = traits
        self._guesses: Final = guesses
        self._effects: Final[defaultdict[Hashable, float]] = defaultdict(float, guesses)
        self._rounds: Final[list[dict[Definition, Mean]]] = []
        self._evidence: dict[Definition, Mean] = {}
        self._usual: Final[defaultdict[Hashable, Mean]] = defaultdict(Mean)
        self._squares: Final = Mean()
        self._round: defaultdict[Definition, Mean] = defaultdict(Mean)

    def add(self, drawn: Iterable[Definition], score: float, setting: Hashable) -> None:
        """A game is measured against the usual score of its `setting`, such as the opponent and who began."""
        usual = self._usual[setting]
        if usual.weight:
            surprise = score - usual.value
            self._squares.add(surprise**2)
            for card in drawn:
                self._round[card].add(surprise)
        usual.add(score)

    def end_round(self) -> None:
        self._rounds.append({card: mean for card, mean in self._round.items() if card in self._traits})
        self._round = defaultdict(Mean)
        scale = sqrt(self._squares.value) or 1.0
        for _ in range(SWEEPS):
            self._gather(scale)
            self._fit_traits()

    def worth(self, card: Definition) -> float:
        expected, seen = self._expected(card), self._evidence.get(card)
        return expected + (seen.value - expected) * seen.weight * self.variance(card) if seen else expected

    def variance(self, card: Definition) -> float:
        seen = self._evidence.get(card)
        return 1 / (CARD_SPREAD**-2 + (seen.weight if seen else 0))

    def is_tried(self, card: Definition) -> bool:
        return card in self._evidence

    def _expected(self, card: Definition) -> float:
        return sum(self._effects[trait] * amount for trait, amount in self._traits[card].items())

    def _gather(self, scale: float) -> None:
        """Each round has a level of its own, which the cards that it shares with other rounds make comparable."""
        worths = {card: self.worth(card) for scores in self._rounds for card in scores}
        evidence: defaultdict[Definition, Mean] = defaultdict(Mean)
        for age, scores in enumerate(reversed(self._rounds)):
            level = Mean()
            for card, mean in scores.items():
                level.add(mean.value / scale - worths[card], mean.weight)
            for card, mean in scores.items():
                evidence[card].add(mean.value / scale - level.value, mean.weight * FADING**age)
        self._evidence = dict(evidence)

    def _fit_traits(self) -> None:
        """One sweep of ridge regression, a trait at a time."""
        errors = {card: seen.value - self._expected(card) for card, seen in self._evidence.items()}
        weights = {card: 1 / (CARD_SPREAD**2 + 1 / seen.weight) for card, seen in self._evidence.items()}
        holders: defaultdict[Hashable, dict[Definition, float]] = defaultdict(dict)
        for card in errors:
            for trait, amount in self._traits[card].items():
                holders[trait][card] = amount
        for trait, amounts in holders.items():
            pull = (self._guesses.get(trait, 0.0) - self._effects[trait]) / TRAIT_SPREAD**2
            pull += sum(weights[card] * amount * errors[card] for card, amount in amounts.items())
            step = pull / (TRAIT_SPREAD**-2 + sum(weights[card] * amount**2 for card, amount in amounts.items()))
            self._effects[trait] += step
            for card, amount in amounts.items():
                errors[card] -= step * amount

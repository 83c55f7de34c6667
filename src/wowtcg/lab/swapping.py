"""The search for better cards: which to try in the next round of games, and which to swap after it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from dataclasses import replace
from itertools import product
from math import sqrt
from typing import Final, NamedTuple

from wowtcg.decks.deck import Deck, in_order, listed_type
from wowtcg.decks.rating import rating, wanted_tags
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Keyword
from wowtcg.lab.card_values import CardValues, Traits
from wowtcg.lab.matchups import Matchup
from wowtcg.lab.playing import Outcome
from wowtcg.lab.study import Tally
from wowtcg.lab.variations import Variation

TRIED_SHARE: Final = 0.25  # of a deck's places, which go to candidates in each game
SURENESS: Final = 1.0  # in standard deviations: how far ahead a card must be to take another's place
MOST_AT_ONCE: Final = 2  # copies of a card that come or go in one round, since each changes the worth of the next
TOP_COST: Final = 7

# The first guesses at what these traits are worth. Games soon outweigh them.
GUESSES: Final[Traits] = {"rating": 0.1, "chosen": 0.06, "proven": 0.04, "unsupported": -0.04}


class Swap(NamedTuple):
    taken_out: Definition
    put_in: Definition
    copies: int


class Search:
    """`supply` has the most copies of each card that the deck may hold, and `proven` the cards of other good decks."""

    def __init__(
        self,
        deck: Deck,
        supply: Mapping[Definition, int],
        most: int,
        locked: Collection[Definition] = (),
        proven: Collection[Definition] = (),
    ) -> None:
        self.original: Final = deck
        self.first: Final = Counter(in_order(deck.cards))
        self.copies: Final = self.first.copy()
        self.supply: Final = {**self.first, **supply}
        self.most: Final = most
        self.locked: Final = frozenset(locked)
        tags = {tag for card in (deck.hero, *deck.cards) for tag in (*card.tags, card.name)}
        self.values: Final = CardValues({card: self._traits(card, tags, proven) for card in self.supply}, GUESSES)

    def _traits(self, card: Definition, tags: set[str], proven: Collection[Definition]) -> Traits:
        kind = listed_type(card)
        marks: dict[Hashable, bool] = {
            kind: True,
            (kind, min(card.cost, TOP_COST)): True,
            "chosen": card in self.first,
            "proven": card in proven,
            "unsupported": bool(wanted_tags(card)) and tags.isdisjoint(wanted_tags(card)),
            **{power.name: True for power in card.powers if isinstance(power, Keyword)},
        }
        return {"rating": max(0.0, rating(card)) - 1, **{mark: 1.0 for mark, holds in marks.items() if holds}}

    def deck(self) -> Deck:
        return replace(self.original, cards=in_order(self.copies.elements()))

    def candidates(self, count: int, daring: float) -> tuple[Definition, ...]:
        """The best of the cards that the deck lacks, with doubt counted `daring` times in their favour."""
        values = self.values
        lacked = [card for card, most in self.supply.items() if most and not self.copies[card]]
        return tuple(
            sorted(lacked, key=lambda card: -values.worth(card) - daring * sqrt(values.variance(card)))[:count]
        )

    def round(self, matchup: Matchup, candidates: tuple[Definition, ...]) -> Round:
        variation = Variation(candidates, round(self.copies.total() * TRIED_SHARE), self.locked)
        return Round(replace(matchup, decks=(self.deck(), *matchup.decks[1:]), variation=variation), self.values)

    def swap(self, most: int, at_once: int = MOST_AT_ONCE) -> None:
        """After a round, make up to so many of the swaps that its games speak for."""
        values = self.values
        values.end_round()
        known = {card: (values.worth(card), values.variance(card)) for card in self.supply if values.is_tried(card)}
        moved: Counter[Definition] = Counter()

        def lead(pair: tuple[Definition, Definition]) -> float:
            (old, old_variance), (new, new_variance) = known[pair[0]], known[pair[1]]
            return new - old - SURENESS * sqrt(old_variance + new_variance)

        for _ in range(most):
            free = [card for card in known if moved[card] < at_once]
            going = [card for card in free if self.copies[card] and card not in self.locked]
            coming = [card for card in free if self.copies[card] < self.supply[card]]
            pairs = [(old, new) for old, new in product(going, coming) if old is not new]
            if (self.copies - self.first).total() >= self.most:
                pairs = list(filter(self._undoes_a_change, pairs))
            best = max(pairs, key=lead, default=None)
            if best is None or lead(best) <= 0:
                break
            self.copies.update({best[0]: -1, best[1]: 1})
            moved.update(best)

    def _undoes_a_change(self, pair: tuple[Definition, Definition]) -> bool:
        old, new = pair
        return self.copies[old] > self.first[old] or self.copies[new] < self.first[new]

    def swaps(self) -> list[Swap]:
        """From the original deck to the present one. The worst card gives way to the best, and so on."""
        going = sorted((self.first - self.copies).elements(), key=self.values.worth)
        coming = sorted((self.copies - self.first).elements(), key=self.values.worth, reverse=True)
        return [Swap(old, new, copies) for (old, new), copies in Counter(zip(going, coming, strict=True)).items()]


class Round(Tally):
    """Games with a varied deck, each of which speaks for or against the cards that were drawn in it."""

    def __init__(self, matchup: Matchup, values: CardValues) -> None:
        self.matchups = [matchup]
        self.values: Final = values

    def add(self, outcome: Outcome) -> None:
        if outcome.finished:
            opponent = self.matchups[0].opponent(outcome.number)
            self.values.add(outcome.drawn, outcome.success, (opponent, outcome.starter))

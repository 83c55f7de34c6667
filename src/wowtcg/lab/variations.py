"""A deck that differs a little in each game, so that every game is a trial of many cards at once."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition


@dataclass(frozen=True)
class Variation:
    """In each game, `count` of the `candidates` take the places of as many cards that are not `locked`."""

    candidates: tuple[Definition, ...]
    count: int
    locked: frozenset[Definition] = frozenset()

    def of(self, deck: Deck, seed: int) -> Deck:
        dice = Random(seed)
        cards = list(deck.cards)
        places = [place for place, card in enumerate(cards) if card not in self.locked]
        count = min(self.count, len(places), len(self.candidates))
        for place, card in zip(dice.sample(places, count), dice.sample(self.candidates, count), strict=True):
            cards[place] = card
        return replace(deck, cards=tuple(cards), side=())

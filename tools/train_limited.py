"""Fit what cards are worth in sealed and draft, and write `limited/weights.json`. Run it compiled.

Easy bots play random legal decks from pools of every expansion. Ridge regression then explains each game's outcome by
the two heroes and the cards of the two decks. A card is worth what its features are, and a little of its own.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from random import Random

import numpy as np

from wowtcg.cards.formats import limited
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.lab.matchups import Duel
from wowtcg.lab.playing import play
from wowtcg.limited.boosters import expansions, limited_pack
from wowtcg.limited.building import any_deck, heroes_for
from wowtcg.limited.pools import CardPool
from wowtcg.limited.worth import WEIGHTS, features

PACKS = 12  # for a deck, so that any hero has enough cards
DECKS = 6  # at a time, each of which meets each other one
LATE = 0.3  # what a card that was not drawn early counts for
FEATURE_RIDGE, CARD_RIDGE = 100.0, 120.0
STEPS = 100
SPREAD = 0.5  # the standard deviation that worths are scaled to


def random_deck(code: str, dice: Random) -> Deck:
    pool = CardPool(card for _ in range(PACKS) for card in limited_pack(code, dice))
    return any_deck(pool, limited(code), dice.sample(heroes_for(code), 4), dice)


def games(count: int, dice: Random) -> Iterator[tuple[Counter[Definition], float]]:
    """For each, how much more of each card the first seat had than the second, and how well it did."""
    while count > 0:
        code = dice.choice(expansions())
        decks = [random_deck(code, dice) for _ in range(DECKS)]
        for pair in ((one, other) for place, one in enumerate(decks) for other in decks[:place]):
            count -= 1
            outcome = play([Duel(pair, format=limited(code))], 0, dice.getrandbits(32), count)
            if outcome.finished and outcome.deals:
                lead: Counter = Counter()
                for sign, deck, early in zip((1, -1), pair, outcome.deals[0], strict=True):
                    for cards, share in (([deck.hero], 1), (deck.cards, LATE), (early, 1 - LATE)):
                        for card in cards:
                            lead[card] += sign * share
                yield lead, outcome.success - 0.5


def fit(played: list[tuple[Counter[Definition], float]]) -> dict[str, float]:
    """By conjugate gradients, since a game has only a few of the thousands of cards."""
    places = {card: place for place, card in enumerate(dict.fromkeys(card for lead, _ in played for card in lead))}
    traits = [features(card) for card in places]
    names = sorted({name for each in traits for name in each} - {card.key for card in places})
    table = np.array([[each.get(name, 0.0) for name in names] for each in traits])
    rows = np.repeat(np.arange(len(played)), [len(lead) for lead, _ in played])
    columns = np.array([places[card] for lead, _ in played for card in lead])
    amounts = np.array([amount for lead, _ in played for amount in lead.values()])
    ridge = np.array([FEATURE_RIDGE] * len(names) + [CARD_RIDGE] * len(places))

    def worths(weights: np.ndarray) -> np.ndarray:
        return table @ weights[: len(names)] + weights[len(names) :]

    def credit(outcomes: np.ndarray) -> np.ndarray:
        by_card = np.bincount(columns, amounts * outcomes[rows])
        return np.concatenate([table.T @ by_card, by_card])

    weights = np.zeros(len(ridge))
    way = error = credit(np.array([outcome for _, outcome in played]))
    for _ in range(STEPS):
        change = credit(np.bincount(rows, amounts * worths(way)[columns])) + ridge * way
        step = error @ error / (way @ change)
        weights, before, error = weights + step * way, error, error - step * change
        way = error + error @ error / (before @ before) * way
    of_cards = worths(weights)[[place for card, place in places.items() if not card.back]]
    scale = SPREAD / of_cards.std()
    found = dict(zip(names + [card.key for card in places], weights * scale, strict=True))
    found["card"] += 1 - of_cards.mean() * scale
    return {name: round(weight, 2) for name, weight in sorted(found.items()) if abs(weight) >= 0.03}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80_000)
    weights = fit(list(games(parser.parse_args().games, Random(1))))
    WEIGHTS.write_text(json.dumps(weights) + "\n", "utf-8")


if __name__ == "__main__":
    main()

"""A bot's pick. It takes the best card at first, and leans ever more to the heroes that its picks so far suit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import exp
from typing import Final

from wowtcg.cards.restrictions import restriction
from wowtcg.decks.building import TYPE_SHARES
from wowtcg.decks.deck import listed_type
from wowtcg.engine.model.definition import Definition
from wowtcg.limited.building import heroes_for
from wowtcg.limited.worth import worth

OPENNESS: Final = 1.5  # Each so much worth that a hero trails by makes it about a third as likely.
PLENTY: Final = 0.04  # what a card loses for each pick of its type beyond a deck's need


@cache
def _players(code: str, card: Definition) -> tuple[int, ...]:
    return tuple(place for place, hero in enumerate(heroes_for(code)) if not restriction(hero, card))


def leanings(code: str, picks: Sequence[Definition]) -> list[float]:
    """For each of the set's heroes, how likely the deck is to be that one's."""
    strengths = [0.0] * len(heroes_for(code))
    for card in picks:
        for place in _players(code, card):
            strengths[place] += worth(card)
    best = max(strengths)
    odds = [exp((strength - best) / OPENNESS) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]


def best_pick(code: str, picks: Sequence[Definition], pack: Sequence[Definition]) -> Definition:
    chances = leanings(code, picks)

    def playable(card: Definition) -> float:
        return sum(chances[place] for place in _players(code, card))

    held = Counter(listed_type(card) for card in picks if playable(card) > 0.5)

    def appeal(card: Definition) -> float:
        surplus = max(0.0, held[listed_type(card)] - TYPE_SHARES[listed_type(card)] / 2)
        # The root keeps a strong card in the running while its heroes are still only possible.
        return float(playable(card) ** 0.5 * max(0.02, worth(card) - PLENTY * surplus))

    return max(pack, key=appeal)

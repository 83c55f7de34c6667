"""What a builder shows of a deck, finished or not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from wowtcg.decks.deck import LISTED_TYPES, has_cost, in_order, listed_type
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.dealing import OPENING_HAND

TOP_COST: Final = 7


@dataclass(frozen=True)
class Statistics:
    cards: int
    types: dict[str, int]  # of each listed type that the deck has
    curve: list[int]  # by cost from 0; the last is TOP_COST or more. X counts as 0, and resources have no cost.
    average_cost: float


def cost_step(card: Definition) -> int | None:
    """Its place on the curve, if it has a cost."""
    return min(card.cost, TOP_COST) if has_cost(card) else None


def statistics(cards: Sequence[Definition]) -> Statistics:
    types = Counter(map(listed_type, cards))
    costs = [card.cost for card in cards if has_cost(card)]
    steps = Counter(map(cost_step, cards))
    return Statistics(
        cards=len(cards),
        types={kind: types[kind] for kind in LISTED_TYPES if types[kind]},
        curve=[steps[cost] for cost in range(TOP_COST + 1)],
        average_cost=sum(costs) / len(costs) if costs else 0,
    )


def sample_deal(
    cards: Sequence[Definition], seed: int | None = None
) -> tuple[tuple[Definition, ...], list[Definition]]:
    """An opening hand, and the rest in the order in which it would be drawn."""
    shuffled = Random(seed).sample(in_order(cards), len(cards))
    return in_order(shuffled[:OPENING_HAND]), shuffled[OPENING_HAND:]

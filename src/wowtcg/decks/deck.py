"""A hero and its cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final

from wowtcg.cards.pool import POOL
from wowtcg.decks.errors import UnknownCard
from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition

RESOURCES: Final = terms.QUEST | terms.LOCATION  # the types that are placed, and have no cost

# The types that a list is grouped by, in its order.
LISTED_TYPES: Final = {
    "Hero": terms.HERO,
    "Ability": terms.ABILITY,
    "Ally": terms.ALLY,
    "Equipment": terms.EQUIPMENT,
    "Quest": terms.QUEST,
    "Location": terms.LOCATION,
}


@dataclass(frozen=True)
class Deck:
    """`cards` and `side` hold a definition once for each copy."""

    hero: Definition
    cards: tuple[Definition, ...]
    side: tuple[Definition, ...] = ()
    name: str = ""

    def __reduce__(self) -> tuple[object, ...]:
        """Cards are compared by identity, so a deck goes to another process as their keys."""
        keys = [[card.key for card in cards] for cards in (self.cards, self.side)]
        return _from_keys, (self.hero.key, *keys, self.name)


def _from_keys(hero: str, cards: list[str], side: list[str], name: str) -> Deck:
    return Deck(POOL.definition(hero), tuple(map(POOL.definition, cards)), tuple(map(POOL.definition, side)), name)


def card_of(key: str) -> Definition:
    try:
        return POOL.definition(key)
    except KeyError:
        raise UnknownCard(key) from None


def has_cost(card: Definition) -> bool:
    return card.kinds & ~RESOURCES & terms.ANY_CARD != 0 and card.back is None


@cache
def listed_type(card: Definition) -> str:
    """A card of two types is listed under the first, so a Totem is an ability."""
    return next(name for name, kinds in LISTED_TYPES.items() if card.kinds & kinds)


def counted(cards: Iterable[Definition]) -> dict[Definition, int]:
    """The copies of each card, by type, cost and name."""
    copies = Counter(cards)
    order = list(LISTED_TYPES)
    listed = sorted(copies, key=lambda card: (order.index(listed_type(card)), card.cost, card.name, card.key))
    return {card: copies[card] for card in listed}


def in_order(cards: Iterable[Definition]) -> tuple[Definition, ...]:
    """So that two lists of the same cards give equal decks."""
    return tuple(card for card, count in counted(cards).items() for _ in range(count))

"""Any card by its key: a player card, a token, a raid card, or the back of one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from wowtcg import raids
from wowtcg.cards.pool import POOL
from wowtcg.cards.sets import SETS
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import walk


def with_their_parts(cards: Iterable[Definition]) -> dict[str, Definition]:
    """The cards, their backs and the tokens that they make."""
    return {part.key: part for card in cards for part in walk(card) if isinstance(part, Definition)}


@cache
def raid_cards() -> dict[str, Definition]:
    return with_their_parts(raids.raid_cards())


@cache
def _cards_of(raid: raids.Raid) -> dict[str, Definition]:
    return with_their_parts(raid.spec.cards)


@cache
def player_cards() -> dict[str, Definition]:
    return with_their_parts(POOL.cards)


def is_raid_card(card: Definition) -> bool:
    return raids.raid_with_card(card.key) is not None


def find_definition(key: str) -> Definition:
    """Raises KeyError for a key that no card has."""
    front, _, face = key.partition("/")
    if front.rpartition("-")[0] not in SETS:
        raid = raids.raid_with_card(key)
        return _cards_of(raid)[key] if raid else player_cards().get(key) or raid_cards()[key]
    card = POOL.definition(front)
    if not face:
        return card
    if card.back is None or card.back.key != key:
        raise KeyError(key)
    return card.back

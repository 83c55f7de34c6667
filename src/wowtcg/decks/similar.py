"""Cards of the pool to play in place of one that it lacks."""

from __future__ import annotations

from collections.abc import Container

from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.decks.building import hero_distance, heroes
from wowtcg.decks.names import SUGGESTIONS
from wowtcg.decks.rating import rating
from wowtcg.engine.model.definition import Definition


def similar(card: Definition, hero: Definition | None = None, without: Container[Definition] = ()) -> list[Definition]:
    """The most alike first, and only those that the hero's deck may hold."""
    if is_starting_hero(card):
        return sorted(heroes(), key=lambda other: hero_distance(card, other))[:SUGGESTIONS]
    allowed = POOL.playable_by(hero) if hero else [other for other in POOL.cards if not is_starting_hero(other)]
    same_type = [other for other in allowed if other.kinds & card.kinds and not other.unplayable]
    same_type = [other for other in same_type if other not in without] or same_type
    return sorted(same_type, key=lambda other: _distance(card, other))[:SUGGESTIONS]


def _distance(card: Definition, other: Definition) -> float:
    same_classes = bool(card.classes & other.classes) or card.classes == other.classes
    stats = abs(card.atk - other.atk) + abs(card.health - other.health)
    return 3 * abs(card.cost - other.cost) + stats + 4 * (not same_classes) - rating(other)

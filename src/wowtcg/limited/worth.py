"""What a card is worth in a deck of ordinary cards. `tools/train_limited.py` fits the weights to played games."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.reading.roles import ROLE_NAMES, roles_of
from wowtcg.cards.pool import is_starting_hero
from wowtcg.decks.deck import RESOURCES, listed_type
from wowtcg.decks.rating import KEYWORDS, rating, wanted_tags
from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Keyword

WEIGHTS: Final = Path(__file__).with_name("weights.json")
TOP_COST: Final = 8
USUAL_HEALTH: Final = 28
ALWAYS_THERE: Final = 2  # A hero is in every game, and a card of the deck in about half of them.


def features(card: Definition) -> dict[str, float]:
    """Its own key is one of them, for what games have shown of it alone."""
    if is_starting_hero(card):
        return {card.key: 1.0, "hero's health": card.health - USUAL_HEALTH}
    kind = "Weapon" if card.kinds & terms.WEAPON else listed_type(card)
    found = {
        "card": 1.0,
        card.key: 1.0,
        kind: 1.0,
        f"{kind} rating": max(0.0, rating(card)),
        f"{kind} promise": max(-4.0, min(profile(card).promise, 20.0)) / (4 + 2 * card.cost),
        "wants others": float(bool(wanted_tags(card))),
        "extra cost": float(card.action.cost is not None),
    }
    if not card.kinds & RESOURCES:
        found[f"{'ally' if kind == 'Ally' else 'other'} at {min(card.cost, TOP_COST)}"] = 1.0
    if kind in ("Ally", "Weapon"):
        price = 1 + card.cost + card.strike_cost
        found[f"{kind} ATK"], found[f"{kind} health"] = min(card.atk / price, 2.0), min(card.health / price, 2.0)
    for power in card.powers:
        if isinstance(power, Keyword) and power.name in KEYWORDS:
            found[power.name] = 1.0
    for role, amount in zip(ROLE_NAMES, roles_of(card).in_hand, strict=True):
        found[role] = min(abs(amount) / (2 + card.cost), 1.5)
    return found


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


@cache
def worth(card: Definition) -> float:
    """About 1 for the average card, and next to nothing for one that is only ever a resource.

    A hero's is what it adds to a deck beyond the average hero's.
    """
    total = sum(_weights().get(name, 0.0) * amount for name, amount in features(card).items())
    return ALWAYS_THERE * total if is_starting_hero(card) else max(0.05, total)

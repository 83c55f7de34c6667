"""The cards that a raider keeps for their moment."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.weights import Weights
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import ALLY, MELEE
from wowtcg.raids import BOSS_SEAT

A_CROWD: Final = 3


def reserve(game: State, weights: Weights, card: Card) -> float:
    """What a card gains by being kept for later. Cards of a kind share it, since one will do. It reads the hand."""
    known = profile(card.definition)
    is_melee = card.definition.damage_type & MELEE != 0
    if not (known.sweeps or known.heals_group or known.disrupts or known.inspires or is_melee):
        return 0.0
    sweeps = heals_group = melee = 1
    for other in game.seats[card.owner].hand:
        if other is not card:
            sweeps += 1 if profile(other.definition).sweeps else 0
            heals_group += 1 if profile(other.definition).heals_group else 0
            melee += 1 if other.definition.damage_type & MELEE else 0
    worth = weights.melee if is_melee and melee == 1 else 0.0
    if known.sweeps:
        return worth + weights.sweep / sweeps
    if known.heals_group:
        return worth + weights.group_heal / heals_group
    if known.inspires:
        return worth + 0.5 * inspiration(game, weights)
    return worth + weights.disruption if known.disrupts else worth


def exposure(game: State, weights: Weights, card: Card) -> float:
    """What is lost by putting a card that was being kept into play, where the Boss can destroy it."""
    known = profile(card.definition)
    return 0.0 if known.inspires or (known.sweeps and _is_crowded(game)) else reserve(game, weights, card)


def _is_crowded(game: State) -> bool:
    allies = 0
    for card in game.seats[BOSS_SEAT].party:
        allies += 1 if card.kinds & ALLY and card.printed.atk > 1 else 0
    return allies >= A_CROWD


def inspiration(game: State, weights: Weights) -> float:
    """What an ally is worth for letting the raid's activated powers be used in the Boss's turn too."""
    users = 0
    for seat in game.seats:
        for card in seat.party:
            users += 1 if seat.index != BOSS_SEAT and profile(card.printed).activates else 0
    return weights.inspire * min(users + 0.5, 4.0)

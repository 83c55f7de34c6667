"""Placing a resource, which goes on the chain (CR 412.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules.zones import put_on_chain
from wowtcg.engine.terms import LOCATION, QUEST
from wowtcg.engine.tree.scope import CARD, ENTERS_EXHAUSTED, RESOURCE, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def can_place_face_up(game: State, seat: int, card: Card) -> bool:
    if not card.kinds & (QUEST | LOCATION) or ruled(game, topics.CANT_PLACE_UP, PLAYERS[seat], card):
        return False
    cost = card.printed.action.cost
    return cost is None or cost.possible(game, Scope(seat, card.id, CARD, None))


def place(game: State, seat: int, card: Card, face_down: bool, exhausted: bool = False) -> None:
    card = put_on_chain(game, card, seat, face_down)
    link = Scope(seat, card.id, RESOURCE, None)
    if exhausted:
        link.note(ENTERS_EXHAUSTED, [1])
    game.chain.append(link)
    game.passes = 0
    emit(game, topics.PLACED, card, PLAYERS[seat])
    if card.printed.action.cost is not None:
        card.printed.action.cost.perform(game, link)

"""One wave of pre-priority checks (CR 410.6). Whatever it does calls for another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NO_CARDS, NO_COUNTS, NOBODY, PLAYERS, Card
from wowtcg.engine.model.definition import NO_HEALTH
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.modifiers.characteristics import health, kinds
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules import lasting
from wowtcg.engine.rules.knowledge import keep_in_sight
from wowtcg.engine.rules.orientation import settle_faces
from wowtcg.engine.rules.uniqueness import KEEPING_LOCATION
from wowtcg.engine.rules.zones import (
    BY_GAME,
    BY_HARM,
    ask_about_moves,
    contested,
    is_fit_host,
    leave_combat,
    move_all,
    settle_control,
)
from wowtcg.engine.terms import CHARACTER, GRAVEYARD, LOCATION
from wowtcg.engine.tree.scope import RULE, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def _is_dying(game: State, card: Card) -> bool:
    if kinds(game, card) & CHARACTER:
        return card.damage >= health(game, card) and card.printed.health != NO_HEALTH
    card.damage = 0  # CR 410.6e
    if card.id == game.attacker or (card.id == game.defender and not game.sabotage):
        leave_combat(game, card)
    return False


def _check_resources(game: State, seat: Seat, dying: list[Card]) -> list[Card]:
    animated = len(game.index[topics.KINDS]) > 0
    locations = 0
    for card in seat.resources:
        if (animated or card.damage) and _is_dying(game, card):
            dying = [*dying, card]
        if not card.face_down:
            locations += 1 if card.kinds & LOCATION else 0
        elif card.counters is not NO_COUNTS:
            card.counters = NO_COUNTS  # CR 410.6f
    if locations > 1 and not ruled(game, topics.KEEPS_LOCATIONS, PLAYERS[seat.index], NOBODY):
        game.push(KEEPING_LOCATION, Scope(seat.index, 0, RULE, None))
    return dying


def check(game: State) -> None:
    game.needs_checks = False
    lasting.drop_lapsed(game)
    caches.settle_checks(game)
    if caches.is_bypassed(game):
        game.needs_uniqueness_check = game.has_borrowed_cards = True
    if game.reprinted or game.index[topics.FACE]:
        settle_faces(game)
    if not game.checks_are_settled:
        keep_in_sight(game)
    dying = unattached = NO_CARDS
    for seat in game.seats:
        for card in seat.party:
            if _is_dying(game, card):
                dying = [*dying, card]
            elif card.host and not is_fit_host(game, card):
                unattached = [*unattached, card]
        dying = _check_resources(game, seat, dying)
    if game.has_borrowed_cards or game.index[topics.CONTROLLER]:
        settle_control(game)
        if game.needs_checks:
            return  # control is continuous, so the wave must see where it settles
    if dying:
        undecided = contested(game, dying, GRAVEYARD, BY_HARM)
        if undecided:
            ask_about_moves(game, undecided, GRAVEYARD)
            game.needs_checks = True
            return
        move_all(game, dying, GRAVEYARD, NOBODY, BY_HARM)
    if unattached:
        move_all(game, unattached, GRAVEYARD, NOBODY, BY_GAME)
    if game.needs_loss_check:
        game.needs_loss_check = False
        game.variant.judge(game)

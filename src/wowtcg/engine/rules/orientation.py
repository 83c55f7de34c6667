"""Ready and exhausted, face up and face down, and counters (CR 411, 301.2, 404.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules.knowledge import editable, printed_kinds
from wowtcg.engine.terms import CHAIN, EVERYONE, LOCATION, PLAY, QUEST, REMOVED, RESOURCE
from wowtcg.engine.tree.power import Reprinting
from wowtcg.engine.tree.scope import COPY_OF, WAS_READIED

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def is_in_play(card: Card) -> bool:
    return card.zone == PLAY and not card.became


def can_exhaust(game: State, card: Card) -> bool:
    return not card.exhausted and is_in_play(card) and not ruled(game, topics.CANT_EXHAUST, card, NOBODY)


def exhaust_cost(game: State, card: Card) -> int:
    """What its controller must pay for it to exhaust, other than to attack (CR 600.3a)."""
    return in_force.modified(game, topics.EXHAUST_COST, card, 0, NOBODY)


def exhaust(game: State, card: Card) -> bool:
    if not can_exhaust(game, card):
        return False
    card.exhausted = True
    emit(game, topics.EXHAUSTED, card)
    return True


def can_ready(game: State, card: Card) -> bool:
    return card.exhausted and is_in_play(card) and not ruled(game, topics.CANT_READY, card, NOBODY)


def ready(game: State, card: Card) -> bool:
    if not can_ready(game, card):
        return False
    card.exhausted = False
    caches.seat_gained(game, card.controller)
    game.tell_links(card, WAS_READIED)
    emit(game, topics.READIED, card)
    return True


def reprint(game: State, card: Card, face: Definition) -> None:
    """Change what is printed on a card in play, as it turns over or becomes a copy (CR 402.3)."""
    in_force.switch_off(game, card)
    card.printed = face
    caches.seat_gained(game, card.controller)
    card.kinds = printed_kinds(game, face) | card.kinds & RESOURCE
    in_force.switch_on(game, card)
    game.needs_uniqueness_check = game.needs_uniqueness_check or face.limited


def _own_face(game: State, card: Card) -> Definition:
    if COPY_OF in card.notes:
        return game.cards[card.notes[COPY_OF][0]].printed
    back = card.definition.back
    return card.definition if not card.face_down else BLANK if back is None else back


def settle_faces(game: State) -> None:
    """Reprint each card as the latest modifier says, or as it was."""
    reprinted: list[int] = []
    for card in game.in_play():
        face = _own_face(game, card) if card.id in game.reprinted else card.printed
        for active in game.index[topics.FACE]:
            modifier = active.modifier
            assert isinstance(modifier, Reprinting)
            if in_force.applies(game, active, card, NOBODY):
                face = modifier.face(game, active)
                reprinted.append(card.id)
        if face is not card.printed:
            reprint(game, card, face)
            game.needs_checks = True
    game.reprinted = reprinted


def can_turn_over(game: State, card: Card, source: Card) -> bool:
    if not is_in_play(card) or ruled(game, topics.CANT_BE_TURNED, card, source):
        return False
    if card.kinds & RESOURCE:
        return not card.face_down or card.definition.kinds & (QUEST | LOCATION) != 0
    return card.definition.back is not None


def turn_over(game: State, card: Card, source: Card) -> bool:
    if not can_turn_over(game, card, source):
        return False
    card.face_down = not card.face_down
    card.known = EVERYONE
    reprint(game, card, _own_face(game, card))
    emit(game, topics.FLIPPED, card, source)
    return True


def add_counters(game: State, card: Card, name: str, count: int) -> int:
    """Add counters, or remove them with a negative count. Gives the change that could be made."""
    before = card.counters.get(name, 0)
    after = max(0, before + count)
    if card.printed.capacity:
        after = min(after, card.printed.capacity)  # CR 306.3
    if after == before or card.became or not card.zone & (PLAY | REMOVED | CHAIN):
        return 0
    card = editable(game, card)
    card.counters = {**card.counters, name: after}
    if not after:
        del card.counters[name]
    emit(game, topics.COUNTERS_CHANGED, card, NOBODY, after - before, name)
    return after - before

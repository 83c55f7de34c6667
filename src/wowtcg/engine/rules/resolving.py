"""Links leaving the chain: resolved (CR 709) or interrupted (711)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import remove_keys, ruled
from wowtcg.engine.rules import combat
from wowtcg.engine.rules.zones import BY_EFFECT, BY_GAME, move, put_into_play
from wowtcg.engine.terms import GRAVEYARD
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, ENTERS_EXHAUSTED, HOST, PROPOSAL, RESOURCE, TRIGGER, USED_UP, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def interrupt(game: State, link: Scope, by: Card, cause: int = BY_EFFECT) -> bool:
    source = game.cards[link.source]
    # What keeps a card from being interrupted does not cover its effects, which are links of their own (CR 705.1).
    is_safe = link.sort == RESOURCE or ruled(game, topics.CANT_BE_INTERRUPTED, game.cards[link.id], by)
    if cause != BY_GAME and is_safe:
        return False
    game.chain.remove(link)
    emit(game, topics.INTERRUPTED, source, by, 0, link.sort)
    if link.sort == PROPOSAL:
        combat.disengage(game)
    elif link.sort in (CARD, RESOURCE):
        move(game, source, GRAVEYARD, by)
    return True


def _still_stands(game: State, link: Scope, action: Action) -> bool:
    if link.sort == TRIGGER and action.condition is not None and not action.condition.holds(game, link):
        return False  # CR 703.2
    chosen = legal = 0
    for picking in action.pickings(link):
        chosen += len(link.noted(picking.pick.name))
        legal += picking.recheck(game, link)
    return legal > 0 or chosen == 0


def resolve_top(game: State) -> None:
    link = game.chain[-1]
    action = link.action
    if link.sort == RESOURCE:
        game.chain.pop()
        card = game.cards[link.source]
        put_into_play(game, card, link.you, NOBODY, 0, True, card.face_down, link.number(ENTERS_EXHAUSTED) != 0)
    elif link.sort == PROPOSAL and combat.is_proposal_legal(game):
        game.chain.pop()
        combat.begin(game)
    elif action is None or not _still_stands(game, link, action):
        interrupt(game, link, NOBODY, BY_GAME)
    else:
        game.push(RESOLVED, link)
        link.done = True
        if action.effect is not None:
            action.effect.perform(game, link)


class Resolved(Effect):
    """The last part of resolving a link (CR 709.2g)."""

    def finishes_link(self) -> bool:
        return True

    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        link = frame.scope
        if game.lasting:
            remove_keys(game, link.noted(USED_UP))
        if link in game.chain:
            game.chain.remove(link)
        card = game.cards[link.source]
        if link.sort != CARD or card.became:
            return
        host = link.number(HOST)
        lost_its_host = card.printed.hosting is not None and game.cards[host].became != 0  # CR 400.3
        if lost_its_host or put_into_play(game, card, link.controller, NOBODY, host, link=link) is NOBODY:
            move(game, card, GRAVEYARD, NOBODY)


RESOLVED: Final = Resolved()

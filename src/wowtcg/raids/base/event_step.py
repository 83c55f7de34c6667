"""The Boss's events (R201.2)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import NO_ACTION
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.announcing import add_link, has_choices
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, TRIGGER, Frame, Scope
from wowtcg.raids.base import announcements
from wowtcg.raids.base.progress import BOSS_SEAT


def open_with(game: State, card: Card) -> None:
    """Open the event step, and reveal this event in it."""
    game.open_window(state.EVENT)
    reveal(game, card)


def reveal(game: State, card: Card) -> None:
    """An event is not played. It joins the chain as a triggered effect does, with no cost, and then is a card there."""
    event = zones.put_on_chain(game, card, BOSS_SEAT)
    emit(game, topics.ANNOUNCED, event, word=announcements.EVENT_REVEALED)
    link = Scope(BOSS_SEAT, event.id, TRIGGER, event.printed.action)
    if not has_choices(game, link, event.printed.action):
        link.action = NO_ACTION
    game.push(REVEALED, link)
    add_link(game, link)


class Revealed(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        frame.scope.sort = CARD
        frame.scope.id = frame.scope.source


REVEALED: Final = Revealed()

"""The Boss's event step (items 23 to 25), and the change of event decks (45)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.definition import NO_ACTION
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.announcing import add_link, has_choices
from wowtcg.engine.rules.knowledge import shuffle
from wowtcg.engine.terms import EVENT_DECK, REMOVED
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, TRIGGER, Frame, Scope
from wowtcg.raids.base import announcements
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.naxxramas.lair import KEL_THUZAD_EVENTS


def reveal_event(game: State) -> None:
    """An event is not played. It joins the chain as a triggered effect does, with no cost, and then is a card there."""
    deck = game.seats[BOSS_SEAT].event_deck
    if game.turn_seat != BOSS_SEAT or not deck:
        return
    game.open_window(state.EVENT)
    event = zones.put_on_chain(game, deck[-1], BOSS_SEAT)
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


def change_event_decks(game: State) -> None:
    seat = game.seats[BOSS_SEAT]
    for card in seat.event_deck + seat.event_graveyard:
        zones.relocate(game, card, REMOVED)
    for card in seat.aside.copy():
        if card.definition in KEL_THUZAD_EVENTS:
            zones.relocate(game, card, EVENT_DECK)
    shuffle(game, BOSS_SEAT, EVENT_DECK)


REVEALED: Final = Revealed()

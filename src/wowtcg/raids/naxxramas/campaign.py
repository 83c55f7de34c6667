"""The way through Naxxramas: from place to place, and from boss to boss (items 16 to 20, 26, 30 and 33)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import dealing, zones
from wowtcg.engine.rules.knowledge import shuffle
from wowtcg.engine.rules.orientation import turn_over
from wowtcg.engine.terms import EVENT_DECK, REMOVED
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import RULE, Frame, Scope
from wowtcg.raids.base import announcements, bosses, pile, progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.naxxramas import table
from wowtcg.raids.naxxramas.events import BIGGLESWORTH
from wowtcg.raids.naxxramas.lair import KEL_THUZAD, KEL_THUZAD_EVENTS, LAIR
from wowtcg.raids.naxxramas.options import is_heroic
from wowtcg.raids.naxxramas.places import PLACES, PLACES_BY_NUMBER, QUARTERS
from wowtcg.raids.naxxramas.printing import Wing


def open_places(cleared: list[int], heroic: bool) -> list[Wing]:
    """Where the leader may go with these quarters cleared (items 16 and 48)."""
    quarters = [quarter for quarter in QUARTERS if quarter.card.number not in cleared]
    return [*quarters, LAIR] if cleared and not (heroic and quarters) else quarters


def ask_the_way(game: State) -> None:
    game.push(ROUTING, Scope(BOSS_SEAT, NOBODY.id, RULE, None))


class Routing(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        planned = [PLACES_BY_NUMBER[number] for number in game.recall(progress.PLAN)]
        places = planned[len(game.recall(progress.ROUTE)) :][:1] or open_places(
            game.recall(progress.CLEARED), is_heroic(game)
        )
        options = [Option(decision.WORD, 0, 0, place.name, place.card) for place in places]
        game.ask(frame, Decision(progress.leader(game), announcements.ROUTE_DECISION, options))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        place = next(place for place in PLACES if place.name == option.word)
        if place is not LAIR:
            if game.recall(progress.ROUTE):  # before the first quarter, the table is as a reset would leave it
                emit(game, topics.ANNOUNCED, PLAYERS[progress.leader(game)], word=announcements.RESET)
                table.reset(game)
            dealing.deal(game, BOSS_SEAT)
        enter(game, place.bosses[0])


def enter(game: State, boss: Definition) -> None:
    """Open the boss's place, with that boss (item 19)."""
    card = zones.put_new_into_play(game, _place_of(boss).card, BOSS_SEAT, NOBODY)
    emit(game, topics.ANNOUNCED, card, word=announcements.ENTERED_PLACE)
    _bring_boss(game, boss)
    for cat in [card for card in game.seats[BOSS_SEAT].aside if card.definition is BIGGLESWORTH]:
        zones.put_into_play(game, cat, BOSS_SEAT, NOBODY)


def _place_of(boss: Definition) -> Wing:
    return next(place for place in PLACES if boss in place.bosses)


def _bring_boss(game: State, boss: Definition) -> None:
    bosses.bring(game, boss)
    if boss is KEL_THUZAD:  # items 45 and 46
        _change_event_decks(game)
        turn_over(game, progress.current_place(game), NOBODY)


def _change_event_decks(game: State) -> None:
    seat = game.seats[BOSS_SEAT]
    for card in seat.event_deck + seat.event_graveyard:
        zones.relocate(game, card, REMOVED)
    for card in seat.aside.copy():
        if card.definition in KEL_THUZAD_EVENTS:
            zones.relocate(game, card, EVENT_DECK)
    shuffle(game, BOSS_SEAT, EVENT_DECK)


def move_on(game: State, defeated: Definition) -> None:
    pile.sweep(game, defeated)
    place = _place_of(defeated)
    if defeated is not place.bosses[-1]:
        _bring_boss(game, place.bosses[place.bosses.index(defeated) + 1])
        return
    quarter = progress.current_place(game)
    progress.record(game, progress.CLEARED, place.card.number)
    emit(game, topics.ANNOUNCED, quarter, word=announcements.CLEARED_PLACE)
    ask_the_way(game)
    turn_over(game, quarter, NOBODY)


ROUTING: Final = Routing()

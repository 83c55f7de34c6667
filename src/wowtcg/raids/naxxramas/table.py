"""Laying out the cards: at the start of a raid, and at each reset (item 17)."""

from __future__ import annotations

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import dealing, zones
from wowtcg.engine.rules.orientation import reprint
from wowtcg.engine.terms import ASIDE, EVENT_DECK, REMOVED
from wowtcg.engine.tree.scope import NO_IDS
from wowtcg.raids.base import progress
from wowtcg.raids.base.privileges import grant
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raiders import Raider
from wowtcg.raids.naxxramas import lists
from wowtcg.raids.naxxramas.abilities import MAIN_DECK
from wowtcg.raids.naxxramas.events import BIGGLESWORTH, EVENTS
from wowtcg.raids.naxxramas.lair import KEL_THUZAD_EVENTS
from wowtcg.raids.naxxramas.options import is_heroic
from wowtcg.raids.naxxramas.places import PLACES_BY_NUMBER
from wowtcg.raids.naxxramas.privileges import PRIVILEGES


def lay_out(game: State, raiders: list[Raider], absent: list[int]) -> None:
    """On an empty table. The cards of those who are absent stay out of the game."""
    grant(game, PRIVILEGES)
    dealing.lay_deck(game, BOSS_SEAT, list(MAIN_DECK))
    dealing.lay_deck(game, BOSS_SEAT, list(EVENTS), EVENT_DECK)
    zones.stock(game, [*KEL_THUZAD_EVENTS, BIGGLESWORTH], BOSS_SEAT, ASIDE)
    for number in game.recall(progress.CLEARED):
        _lay_cleared(game, PLACES_BY_NUMBER[number].card)
    for seat, (hero, cards) in enumerate(raiders, 1):
        if seat in absent:
            _lay_absent(game, seat, hero, cards)
        else:
            dealing.seat_hero(game, seat, hero)
            dealing.lay_deck(game, seat, cards)


def _lay_cleared(game: State, quarter: Definition) -> None:
    assert quarter.back is not None
    card = zones.put_new_into_play(game, quarter, BOSS_SEAT, NOBODY)
    card.face_down = True
    reprint(game, card, quarter.back)


def _lay_absent(game: State, index: int, hero: Definition, cards: list[Definition]) -> None:
    seat = game.seats[index]
    seat.out = True
    # A seat's hero must read as having left, as it would after a death.
    seat.hero = len(game.cards)
    zones.stock(game, [hero], index, ASIDE)
    zones.relocate(game, seat.aside[0], REMOVED)
    zones.stock(game, cards, index, REMOVED)


def reset(game: State) -> None:
    raiders = [lists.restored(game, seat.index) for seat in game.seats[1:]]
    dead = [seat.index for seat in game.seats if seat.out and is_heroic(game)]  # item 48
    dealing.clear_table(game)
    game.order = NO_IDS
    game.memory = {name: values for name, values in game.memory.items() if name.startswith(progress.PREFIX)}
    lay_out(game, raiders, dead + game.recall(progress.CONCEDED))

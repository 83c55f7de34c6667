"""The Boss's decks (R101.3c).

The side decks all lie shuffled together in the engine's one event deck, and their graveyards in its event graveyard.
The top of a side deck is the topmost of its own cards there, which is the same as if each lay alone.
"""

from __future__ import annotations

from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.knowledge import shuffle
from wowtcg.engine.terms import DECK, EVENT_DECK
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.spec import SideDeck


def cards_in(game: State, deck: SideDeck) -> list[Card]:
    """From the bottom to the top."""
    return [card for card in game.seats[BOSS_SEAT].event_deck if card.definition in deck.cards]


def graveyard_of(game: State, deck: SideDeck) -> list[Card]:
    return [card for card in game.seats[BOSS_SEAT].event_graveyard if card.definition in deck.cards]


def top_of(game: State, deck: SideDeck) -> Card:
    """A deck that has run out takes its graveyard back first. Gives NOBODY if that is empty too."""
    if not cards_in(game, deck):
        _shuffle_in(game, graveyard_of(game, deck), EVENT_DECK)
    return next(reversed(cards_in(game, deck)), NOBODY)


def refill_main_deck(game: State) -> None:
    seat = game.seats[BOSS_SEAT]
    if not seat.deck:
        _shuffle_in(game, seat.graveyard.copy(), DECK)


def _shuffle_in(game: State, cards: list[Card], zone: int) -> None:
    for card in cards:
        zones.relocate(game, card, zone)
    if cards:
        shuffle(game, BOSS_SEAT, zone)


def add_resource(game: State, deck: SideDeck) -> None:
    """The top card goes face down into the Boss's resource row, and not even the Boss sees it (R100.3)."""
    card = top_of(game, deck)
    if card is not NOBODY:
        resource = zones.put_into_play(game, card, BOSS_SEAT, NOBODY, as_resource=True, face_down=True)
        if resource is not NOBODY:
            resource.known = 0

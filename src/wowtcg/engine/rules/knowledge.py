"""Who knows which card is which, and the shuffles that make them forget."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.terms import ALLY, CHAIN, DECK, EVERYONE, HIDDEN, LIKE_ALLY, PLAY

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def printed_kinds(game: State, definition: Definition) -> int:
    if definition.totem and not game.rules.totems_are_allies:
        return definition.kinds & ~ALLY | LIKE_ALLY
    return definition.kinds


def editable(game: State, card: Card) -> Card:
    """The card, ready to be changed. One out of play is shared with other copies of the game, so it is replaced."""
    card = game.cards[card.id]
    if card.zone == PLAY:
        return card
    twin = card.copy()
    game.cards[card.id] = twin
    if card.zone != CHAIN:
        pile = game.seats[card.owner].pile(card.zone)
        pile[pile.index(card)] = twin
    return twin


def show(game: State, card: Card, seats: int) -> Card:
    """Let these seats, given as bits, see the card."""
    if card.known | seats != card.known:
        card = editable(game, card)
        card.known |= seats
    return card


def reveal(game: State, card: Card, source: Card) -> Card:
    card = show(game, card, EVERYONE)
    # A hidden card's powers are in no index, which would give it away, so they are there only while it shows.
    showing = card.zone & HIDDEN != 0
    if showing:
        in_force.switch_on(game, card)
    emit(game, topics.REVEALED, card, source)
    if showing:
        in_force.switch_off(game, card)
    return card


def keep_in_sight(game: State) -> None:
    """Show the hands and top cards that are played revealed, or that their owners may look at."""
    for seat in game.seats:
        player = PLAYERS[seat.index]
        if in_force.ruled(game, topics.SHOWS_HAND, player, NOBODY):
            for card in seat.hand:
                show(game, card, EVERYONE)
        if seat.deck_face_up:
            for card in seat.deck:
                show(game, card, EVERYONE)
        if seat.deck and in_force.ruled(game, topics.SHOWS_TOP, player, NOBODY):
            show(game, seat.deck[-1], EVERYONE)
        if seat.deck and in_force.ruled(game, topics.SEES_TOP, player, NOBODY):
            show(game, seat.deck[-1], 1 << seat.index)
        if in_force.ruled(game, topics.SEES_OPPOSING_TOPS, player, NOBODY):
            for other in game.seats:
                if other.deck and game.opposed(other.index, seat.index):
                    show(game, other.deck[-1], 1 << seat.index)


def forget_hand(game: State, seat: int) -> None:
    """A card leaves the hand unseen, so others can no longer be sure of any card that they had seen in it."""
    for card in game.seats[seat].hand:
        if card.known != 1 << seat:
            editable(game, card).known = 1 << seat


def deal_into(game: State, pile: list[Card], definitions: list[Definition], known: int) -> None:
    """Fill a pile's places with these cards. An id stays with its place, and so tells nothing about the card."""
    for place, definition in enumerate(definitions):
        old = pile[place]
        card = Card(old.id, definition, printed_kinds(game, definition), old.owner, old.zone, known)
        pile[place] = card
        game.cards[card.id] = card


def shuffle(game: State, seat: int, zone: int = DECK, spared: int = 0) -> None:
    """Shuffle all but the top `spared` cards."""
    pile = game.seats[seat].pile(zone)
    definitions = [card.definition for card in pile[: len(pile) - spared]]
    game.dice.shuffle(definitions)
    deal_into(game, pile, definitions, 0)
    emit(game, topics.SHUFFLED, PLAYERS[seat], NOBODY, zone)


def by_key(definition: Definition) -> str:
    return definition.key


def open_deck(game: State, seat: int, searcher: int) -> None:
    """Lay a deck out for a search. It has no order meanwhile (CR 415.3b), and must be shuffled afterwards."""
    deck = game.seats[seat].deck
    deal_into(game, deck, sorted([card.definition for card in deck], key=by_key), 1 << searcher)

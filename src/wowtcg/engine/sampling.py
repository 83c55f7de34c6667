"""A game as one seat might imagine it: all that it has seen, and the rest dealt afresh."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model import caches
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.model.dice import seeded
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.rules.knowledge import by_key, printed_kinds, shuffle
from wowtcg.engine.rules.priority import run
from wowtcg.engine.terms import DECK, EVENT_DECK, PLAY
from wowtcg.engine.tree.scope import SECRET

TRIES: Final = 20
SECRET_GUESSES: Final = 10


def sample(original: State, viewer: int, seed: int) -> State:
    game = original.clone()
    game.dice = seeded(seed)
    game.variant.forget(game, viewer)
    for seat in game.seats:
        cards = owned(game, seat.index)
        unseen = [card for card in cards if not card.is_known_to(viewer)]
        if game.variant.knows_list(game, viewer, seat.index):
            for deck in game.variant.by_deck(unseen):
                _reshuffle(game, deck)
        elif unseen:
            _guess(game, seat, unseen, [card.definition for card in cards if card.is_known_to(viewer)])
    for frame in game.frames:
        secrets = frame.scope.noted(SECRET)
        if secrets:
            frame.scope.note(SECRET, [game.dice.below(SECRET_GUESSES) for _ in secrets])
    refile(game)
    return game


def renew_luck(game: State, seed: int) -> None:
    """Give the game new dice, and shuffle its decks. One that a pending choice has laid open is left as it is."""
    game.dice = seeded(seed)
    for seat in game.seats:
        for zone in (DECK, EVENT_DECK):
            if seat.pile(zone) and not any(card.known for card in seat.pile(zone)):
                shuffle(game, seat.index, zone)
    refile(game)


def refile(game: State) -> None:
    """Bring the piles and the pending decision into line with cards that were dealt afresh."""
    caches.forget_responses(game)
    for seat in game.seats:
        seat.deck = _current(game, seat.deck)
        seat.hand = _current(game, seat.hand)
        seat.removed = _current(game, seat.removed)
        seat.event_deck = _current(game, seat.event_deck)
    game.decision = None
    run(game)


def _current(game: State, pile: list[Card]) -> list[Card]:
    return [game.cards[card.id] for card in pile]


def recast(game: State, card: Card, definition: Definition) -> None:
    """Make a hidden card another one. Its pile must be refiled afterwards."""
    if card.zone != PLAY:
        card = card.copy()
        game.cards[card.id] = card
    card.definition = definition
    if card.printed is not BLANK:
        card.printed = definition
        card.kinds = printed_kinds(game, definition)


def _reshuffle(game: State, cards: list[Card]) -> None:
    # Sorted first, so that the true order has no bearing on the outcome.
    definitions = sorted([card.definition for card in cards], key=by_key)
    game.dice.shuffle(definitions)
    for place, card in enumerate(cards):
        recast(game, card, definitions[place])


def _guess(game: State, seat: Seat, unseen: list[Card], seen: list[Definition]) -> None:
    pool = game.catalogue.playable_by(game.hero(seat.index).definition)
    most = game.catalogue.most_copies()
    copies: dict[str, int] = {}
    for definition in seen:
        copies[definition.name] = copies.get(definition.name, 0) + 1
    for card in unseen:
        guess = pool[game.dice.below(len(pool))]
        for _ in range(TRIES):
            if copies.get(guess.name, 0) < most:
                break
            guess = pool[game.dice.below(len(pool))]
        copies[guess.name] = copies.get(guess.name, 0) + 1
        recast(game, card, guess)

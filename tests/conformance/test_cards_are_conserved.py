from collections import Counter

from support.random_games import answers, random_game

from wowtcg.engine import terms
from wowtcg.engine.model.state import FIRST_CARDS

PILES = [zone for zone in terms.ZONE_NAMES if zone not in (terms.PLAY, terms.CHAIN)]


def laid_out(state):
    """Every card that lies somewhere, after checking that it knows where."""
    cards = []
    for seat in state.seats:
        for zone in PILES:
            assert {(card.zone, card.owner) for card in seat.pile(zone)} <= {(zone, seat.index)}
            cards += seat.pile(zone)
        assert {(card.zone, card.controller) for card in seat.party + seat.resources} <= {(terms.PLAY, seat.index)}
        cards += seat.party + seat.resources
    linked = {link.source: state.cards[link.source] for link in state.chain}.values()
    return cards + [card for card in linked if card.zone == terms.CHAIN and not card.became]


def test_no_card_is_lost_or_doubled(kind, seed):
    game = random_game(kind, seed)
    state = game.state
    dealt = Counter()
    for _ in answers(game, seed):
        if not dealt:
            held = {card.definition for seat in state.seats for card in seat.deck + seat.hand + seat.resources}
            held = {card for card in held if not card.kinds & terms.MARK}  # A mark is made when it is needed.
            dealt = Counter(card.definition for card in laid_out(state) if card.definition in held)
        lying = [card for card in laid_out(state) if card.definition in dealt]
        alive = [card for card in state.cards[len(FIRST_CARDS) :] if card.definition in dealt and not card.became]
        assert sorted(lying, key=lambda card: card.id) == alive
        counted = Counter(card.definition for card in lying)
        # Whoever is out when a heroic raid resets is not dealt in again.
        absent = any(seat.out and not seat.removed for seat in state.seats)
        assert counted <= dealt if absent else counted == dealt
    assert dealt
    assert game.result is not None

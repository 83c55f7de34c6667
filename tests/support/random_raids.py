"""Raids played at random, with the checks that must hold all through them."""

import random
from collections import Counter

from wowtcg import Game
from wowtcg.decks.building import random_party
from wowtcg.engine.rules import priority
from wowtcg.engine.rules.dealing import owned
from wowtcg.raids.base import pile

MOST_TURNS = 1000
STURDY = {"+1 health": 1_000_000, "+1 ATK": 15}


def party(size, seed=0):
    """One-of-each decks from the whole pool, and so fit for any raid."""
    return random_party(random.Random(seed), size, heroic=True)


def census(game):
    """Each seat's cards wherever they are, but for the bosses and places, which come and go."""
    state = game.state
    comers = {"Boss", "Naxxramas Wing"}
    return [
        Counter(
            card.definition.key
            for card in owned(state, seat.index)
            if not card.definition.token and not card.definition.tags & comers
        )
        for seat in state.seats
    ]


def check_table(game, cards):
    state = game.state
    assert sum(census(game), Counter()) == sum(cards, Counter())  # a card may change owners
    assert all(pile.left(state, token) >= 0 for token in pile.current_retinue(state).tokens())
    strays = [card for card in state.in_play() if card.definition.token and card.definition.key.startswith("NAX-")]
    assert game.result or all(card.definition in pile.current_retinue(state).tokens() for card in strays)


def toughen(game):
    """Random raiders die early, and seldom kill anything. These heroes outlast even Sapphiron's breath."""
    state = game.state
    frail = [
        hero for hero in map(state.hero, range(1, game.seats)) if not hero.became and "+1 ATK" not in hero.counters
    ]
    for hero in frail:
        hero.counters = {**hero.counters, **STURDY}
    if frail:
        state.decision = None
        priority.run(state)


def play_out(game: Game, seed, *, sturdy=False, watch=None):
    """In a sturdy game, everyone also attacks whenever they can."""
    rng = random.Random(seed)
    cards, turn = census(game), game.turn
    while game.decision is not None:
        if game.turn != turn:
            turn = game.turn
            assert turn <= MOST_TURNS
            check_table(game, cards)
        if sturdy:
            toughen(game)
        if watch is not None:
            watch(game)
        attacks = [option for option in game.decision.options if sturdy and option.verb == "attack"]
        game.choose(rng.choice(attacks or game.decision.options))
    check_table(game, cards)
    return game

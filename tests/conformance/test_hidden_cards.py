import json
import random

from support.random_games import answers, random_game

from wowtcg import Game
from wowtcg.cards.pool import POOL
from wowtcg.decks.building import random_deck, random_party
from wowtcg.engine import terms
from wowtcg.engine.model.dice import seeded
from wowtcg.engine.model.state import FIRST_CARDS
from wowtcg.engine.rules import priority
from wowtcg.engine.rules.stashing import STASHING
from wowtcg.engine.sampling import recast
from wowtcg.engine.tree.nodes import walk
from wowtcg.powers.piles import Reveal

HIDING = (terms.DECK, terms.HAND, terms.REMOVED, terms.EVENT_DECK)


def with_other_secrets(game, viewer, rng):
    """The same game, but for the dice and for every card that the viewer has not seen."""
    twin = game.clone()
    state = twin.state
    state.dice = seeded(rng.getrandbits(32))
    unseen = [card for card in state.cards[len(FIRST_CARDS) :] if not card.became and not card.is_known_to(viewer)]
    for seat in state.seats:
        for cards in state.variant.by_deck([card for card in unseen if card.owner == seat.index]):
            if state.variant.knows_list(state, viewer, seat.index):
                others = rng.sample([card.definition for card in cards], len(cards))
            else:
                others = rng.choices([card for card in POOL.cards if not card.back], k=len(cards))
            for card, other in zip(cards, others, strict=True):
                recast(state, card, other)
        for zone in HIDING:
            seat.pile(zone)[:] = [state.cards[card.id] for card in seat.pile(zone)]
    if state.decision.seat == viewer:
        state.decision = None
        priority.run(state)
    return twin


def test_what_a_seat_cannot_know_changes_neither_its_view_nor_its_options_nor_its_samples(kind, seed):
    game = random_game(kind, seed)
    rng = random.Random(seed)
    for number, _ in enumerate(answers(game, seed)):
        if number % (3 if game.state.frames else 21):
            continue
        viewer = game.decision.seat if number % 2 else rng.randrange(game.seats)
        twin = with_other_secrets(game, viewer, rng)
        view = game.view(viewer)
        assert json.loads(json.dumps(view)) == view == twin.view(viewer)
        assert twin.view(None) == game.view(None)
        sample = game.sample(viewer, number)
        assert sample.dumps() == twin.sample(viewer, number).dumps()
        if viewer == game.decision.seat:
            assert sample.view(viewer) == view


def keep_to_yourself(game):
    """Takes a mulligan, places the oldest card face down, and otherwise passes."""
    options = game.decision.options
    return next((option for option in options if option.verb == "place_down"), options[0])


def is_showing(state):
    parts = [node for link in state.chain if link.action for node in walk(link.action)]
    return state.seats[1].graveyard or any(isinstance(node, Reveal) for node in parts)


def test_another_list_behind_the_same_hero_looks_the_same_until_a_card_is_shown(kind, seed):
    """Unlike the test above, this does not trust the engine's own record of who has seen what."""
    mine, theirs = random_party(random.Random(seed), 2)
    games = [
        Game.duel(mine, deck, seed=seed, log=True)
        if kind == "duel"
        else Game.raid([deck], raid=kind, seed=seed, log=True)
        for deck in (theirs, random_deck(seed, theirs.hero))
    ]
    for game in games:
        game.set_control(1, always_stops=True)  # that a seat pauses to think is an accepted tell
    first, second = games
    while first.turn < 7 and not any(is_showing(game.state) for game in games):
        assert first.view(0) == second.view(0)
        assert first.events(0) == second.events(0)
        for game in games:
            game.choose(keep_to_yourself(game))
            while game.state.frames and game.state.frames[-1].effect is STASHING:  # This pause is that tell too.
                game.choose("no")
    assert first.turn > 0
    assert first.view(1) != second.view(1)

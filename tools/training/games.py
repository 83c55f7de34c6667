"""Self-play, recorded as each seat's observation at the start of each turn."""

import random
from array import array
from dataclasses import dataclass

import numpy as np

from tools.training.decks import pairing
from wowtcg import Deck, Game
from wowtcg.bots.judging.features import NAMES, observe
from wowtcg.bots.search.candidates import candidates
from wowtcg.bots.search.lines import NO_LINE, Line, Move, has_reached, is_main, play_turn, usual_option
from wowtcg.bots.valuation.clock import NO_CAP
from wowtcg.bots.weights import TUNED
from wowtcg.engine import terms
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules import priority, zones
from wowtcg.engine.rules.dealing import deal_cards

MOST_TURNS = 90
SHOCKS = 0.12  # the share of turns that begin with one
ODD_TURNS = 0.15  # the share of turns that stray from the rules of thumb, since a search asks about such turns


@dataclass
class Record:
    """A row for each turn of each game. `views` has the turn player's observations, and then the other's."""

    views: np.ndarray
    mover: np.ndarray
    decks: np.ndarray  # the turn player's and the other's
    turns_left: np.ndarray  # the rows of the same game that follow
    winner: np.ndarray


def _shock(state: State, rng: random.Random) -> None:
    """A windfall or a mishap out of the blue, which tells what things are worth from what merely goes with winning."""
    seat = rng.choice(state.seats)
    hero = state.hero(seat.index)
    kind = rng.randrange(6)
    if kind == 0:
        deal_cards(state, seat.index, rng.randint(1, 2))
    elif kind == 1:
        hero.damage = max(0, min(hero.damage + rng.randint(-6, 6), health(state, hero) - 1))
    elif kind == 2 and seat.deck:
        zones.put_into_play(state, seat.deck[-1], seat.index, NOBODY, 0, True, True)
    elif pile := [card for card in (seat.hand, seat.party, seat.resources)[kind % 3] if card is not hero]:
        zones.move(state, rng.choice(pile), terms.GRAVEYARD, NOBODY)
    state.decision = None
    state.needs_checks = True
    priority.run(state)


def _advance(state: State, turn: int, may_go_on) -> bool:
    """Follow the rules of thumb while `may_go_on` allows. Gives whether the turn is still under way."""
    while state.decision is not None and state.turn == turn:
        option = usual_option(state, state.turn_seat, NO_LINE, TUNED, NO_CAP)
        if not may_go_on(option):
            return True
        priority.choose(state, option)
    return False


def _odd_line(state: State, rng: random.Random) -> Line:
    if not _advance(state, state.turn, lambda option: option.verb != asks.PASS and rng.random() < 0.75):
        return NO_LINE
    usual = usual_option(state, state.turn_seat, NO_LINE, TUNED, NO_CAP)
    if is_main(state, state.decision) and usual.verb != asks.PASS and rng.random() < 0.5:
        return NO_LINE.forgoing(Move(state, usual))
    return NO_LINE.then(Move(state, rng.choice(candidates(state, usual, TUNED, 3, NO_CAP))))


def _play(state: State, rng: random.Random, views: list[array]) -> list[int]:
    """Gives whose turn each was."""
    movers = []
    while not has_reached(state, 1):
        priority.choose(state, usual_option(state, 0, NO_LINE, TUNED, NO_CAP))
    while state.decision is not None and len(movers) < MOST_TURNS:
        if rng.random() < SHOCKS and not state.frames:
            _shock(state, rng)
            if state.decision is None:
                break
        mover, turn = state.turn_seat, state.turn
        movers.append(mover)
        views[0].fromlist(observe(state, mover))
        views[1].fromlist(observe(state, 1 - mover))
        line = _odd_line(state, rng) if rng.random() < ODD_TURNS else NO_LINE
        while state.decision is not None and not has_reached(state, turn + 1) and state.turn != turn:
            priority.choose(state, usual_option(state, 0, NO_LINE, TUNED, NO_CAP))
        if state.decision is not None and state.turn == turn:
            play_turn(state, mover, line, TUNED, NO_CAP)
    return movers


def self_play(decks: list[Deck], games: int, rng: random.Random) -> Record:
    views = [array("f"), array("f")]
    facts = array("i")
    for _ in range(games):
        pair = pairing(len(decks), rng)
        game = Game.duel(decks[pair[0]], decks[pair[1]], seed=rng.getrandbits(64))
        kept = len(views[0])
        movers = _play(game.state, rng, views)
        if game.result is None or len(game.result.winners) != 1:
            del views[0][kept:], views[1][kept:]
            continue
        for place, mover in enumerate(movers):
            facts.extend([mover, pair[mover], pair[1 - mover], len(movers) - 1 - place, game.result.winners[0]])
    table = np.array(facts).reshape(-1, 5)
    seen = np.stack([np.frombuffer(view, dtype=np.float32).reshape(-1, len(NAMES)) for view in views])
    return Record(seen, table[:, 0], table[:, 1:3], table[:, 3], table[:, 4])

"""Rules of thumb for every kind of decision. They are all of `easy`, and they play out what the others search."""

from __future__ import annotations

from wowtcg.bots.encounters.boards import board_for
from wowtcg.bots.tactics import choosing, fighting, spending
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.clock import NO_CAP, Clock
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import ALLY, LOCATION, QUEST
from wowtcg.raids.base.announcements import LEADER_DECISION


def answer(game: State, weight_sets: WeightSets, clock: Clock = NO_CAP) -> int:
    """A place in the options of the game's decision."""
    decision = game.decision
    assert decision is not None
    if decision.kind != asks.PRIORITY:
        return best(scores(board_for(game, decision.seat, weight_sets, clock), decision))
    when = spending.window(game, decision.seat)
    if when == spending.IDLE or len(decision.options) == 1:
        return 0
    board = board_for(game, decision.seat, weight_sets, clock)
    if when == spending.MAIN:
        return spending.act(board, decision.options)
    if len(game.history) > spending.LONGEST_TURN:
        return 0
    return best(spending.response_scores(board, decision.options, when))


def best(scores: list[float]) -> int:
    found = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[found]:
            found = place
    return found


def leaders(scores: list[float], count: int, floor: float = -1e5) -> list[int]:
    """The places of the best few scores above the floor, the best first. It spoils the list."""
    found: list[int] = []
    for _ in range(min(count, len(scores))):
        place = best(scores)
        if scores[place] <= floor:
            break
        found.append(place)
        scores[place] = floor
    return found


def scores(board: Board, decision: Decision) -> list[float]:
    """One for each option of any decision but a priority."""
    own = board.encounter.scores(board, decision)
    if own is not None:
        return own
    kind = decision.kind
    if kind == asks.DEFENDER:
        return fighting.defender_scores(board, decision)
    if kind == asks.TARGET or kind == asks.CHOOSE:
        return choosing.pick_scores(board, decision)
    if kind == asks.PROTECT:
        return fighting.protector_scores(board, decision)
    if kind == asks.STRIKE:
        return fighting.strike_scores(board, decision)
    if kind == asks.ARMOR:
        return fighting.armor_scores(board, decision)
    if kind == asks.MAY:
        return choosing.may_scores(board, decision)
    if kind == asks.MODE:
        return choosing.mode_scores(board, decision)
    if kind == asks.X:
        return choosing.x_scores(board, decision)
    if kind == asks.NAME:
        return choosing.word_scores(board, decision)
    if kind == asks.MULLIGAN:
        return [board.weights.mulligan, _opening_hand(board)]
    if kind == asks.STAY_EXHAUSTED:
        return [1.0 if _sustains_something(board.game, decision.source) else 0.0, 0.5]
    return [_card_score(board, kind, option.card) for option in decision.options]


def _card_score(board: Board, kind: str, chosen: int) -> float:
    """Any other kind of decision takes its first option."""
    card = board.game.cards[chosen]
    if kind == asks.HAND_LIMIT:
        return -board.keep(card)
    if kind == asks.UNIQUENESS:
        return -board.worth(card) + (0.1 if card.exhausted else 0.0)
    if kind == asks.KEEP_LOCATION:
        return board.worth(card)
    if kind == asks.PAYMENT:
        return -board.worth(card)
    if kind == LEADER_DECISION:
        hero = board.fighter(board.game.hero(card.controller))
        return 0.0 if hero is None else float(hero.life)
    return 0.0


def _opening_hand(board: Board) -> float:
    """Quests to place, and something to play on each of the first turns."""
    quests = early = middling = 0
    early_powers = 0.0
    for card in board.game.seats[board.seat].hand:
        if card.kinds & (QUEST | LOCATION):
            quests += 1
        elif card.printed.cost <= 4:
            middling += 1
            early += 1 if card.printed.cost <= 2 and card.printed.stays else 0
            early_powers = max(early_powers, board.profile(card).powers) if card.kinds & ALLY else early_powers
    curve = 0.7 * min(quests, 2) + 0.5 * min(early, 2) + 0.45 * min(middling, 3) - max(0, quests - 4)
    return curve + board.weights.early_powers * early_powers


def _sustains_something(game: State, card: int) -> bool:
    return any(active.scope.source == card and active.remains is not None for active in game.lasting)

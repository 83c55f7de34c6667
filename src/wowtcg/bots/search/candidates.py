"""The options of a decision that are worth trying, with the one that the rules of thumb take first."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.boards import board_for
from wowtcg.bots.tactics import policy, spending
from wowtcg.bots.tactics.fighting import could_gain_by_attacking
from wowtcg.bots.tactics.knapsack import gather
from wowtcg.bots.tactics.plays import SLIGHT, is_needless, is_outclassed, is_too_late, is_worn_out
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.clock import Clock
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.terms import HAND
from wowtcg.engine.tree.scope import CARD
from wowtcg.raids import BOSS_SEAT

SEARCHED: Final = (
    asks.DEFENDER,
    asks.HAND_LIMIT,
    asks.PROTECT,
    asks.STRIKE,
    asks.TARGET,
    asks.CHOOSE,
    asks.MAY,
    asks.MODE,
    asks.X,
    asks.UNIQUENESS,
    asks.STAY_EXHAUSTED,
)
MOST_PLAYS: Final = 16
A_CARDS_DAMAGE: Final = 6
HOPELESS: Final = -1e5
DOUBTFUL: Final = -2.0  # a response that the rules of thumb rate below this is not tried


def candidates(game: State, usual: Option, weight_sets: WeightSets, breadth: int, clock: Clock) -> list[Option]:
    """`breadth` is how many to keep where options are many and alike: targets, defenders, cards to place."""
    decision = game.decision
    assert decision is not None
    if clock.has_run_out():
        return [usual]
    board = board_for(game, decision.seat, weight_sets, clock)
    others: list[int] = []
    if decision.kind in SEARCHED and not _is_sharing_out(game, decision):
        scores = policy.scores(board, decision)
        # To harm a friend or help a foe is so seldom right that it would mostly be chosen through a judge's error.
        is_aimed = decision.kind == asks.TARGET and max(scores) > 0
        others = policy.leaders(scores, breadth, (0.0 if board.is_raid else -SLIGHT) if is_aimed else HOPELESS)
    elif decision.kind == asks.MULLIGAN and not board.is_raid:
        others = [0, 1]
    elif decision.kind == asks.PRIORITY and len(game.history) <= spending.LONGEST_TURN:
        when = spending.window(game, decision.seat)
        if usual.verb == asks.PLACE_UP:
            others = []  # it costs nothing, and closes no door
        elif when == spending.MAIN:
            others = _main_moves(board, decision.options, breadth)
        elif when != spending.IDLE and (usual.verb != asks.PASS or when == spending.LAST_CALL or _is_pressing(board)):
            scores = spending.response_scores(board, decision.options, when)
            for place in range(1, len(scores)):
                scores[place] = HOPELESS if _is_wasted(board, decision.options[place]) else scores[place]
            scores[0] = -HOPELESS
            is_dire = _is_about_to_die(board)
            others = policy.leaders(scores, MOST_PLAYS) if is_dire else policy.leaders(scores, breadth + 1, DOUBTFUL)
    return [usual] + [decision.options[place] for place in others if decision.options[place] is not usual]


def _is_wasted(board: Board, option: Option) -> bool:
    return is_worn_out(board, option) or is_outclassed(board, option) or is_needless(board, option)


def _is_sharing_out(game: State, decision: Decision) -> bool:
    """Only the first few shares of a divided amount are searched."""
    picking = decision.about
    return isinstance(picking, Picking) and picking.pick.divided and len(game.frames[-1].picked) > 2


def _is_about_to_die(board: Board) -> bool:
    return any(
        fighter.is_hero and fighter.side > 0 and fighter.incoming >= fighter.life for fighter in board.fighters()
    )


def _is_pressing(board: Board) -> bool:
    game = board.game
    board.fighters()
    return game.attacker != 0 or board.is_threatened or (len(game.chain) > 0 and game.chain[-1].sort == CARD)


def _main_moves(board: Board, options: list[Option], breadth: int) -> list[int]:
    found: list[int] = []
    attackers: list[int] = []
    placements: list[int] = []
    is_holding = _is_holding_for_life(board)
    for place in range(len(options)):
        option = options[place]
        if is_holding and board.game.cards[option.card].zone == HAND:
            continue
        if option.verb == asks.ATTACK:
            likeness = _likeness(board, board.game.cards[option.card])
            if likeness and likeness not in attackers:
                attackers.append(likeness)
                found.append(place)
        elif option.verb == asks.PLACE_UP or option.verb == asks.PLACE_DOWN:
            if not placements:
                scores = spending.placement_scores(board, options, gather(board, options, False, True))
                placements = policy.leaders(scores, max(2, breadth - 1), HOPELESS)
        elif not (is_too_late(board, option) or _is_wasted(board, option)):
            found.append(place)
    return placements + found[:MOST_PLAYS]


def _is_holding_for_life(board: Board) -> bool:
    """Whether a raider's last card is the price of shelter. A few lucky deals would say that it can be spent."""
    game = board.game
    if len(game.seats[board.seat].hand) != 1 or not board.encounter.cards_to_hold(game, board.seat):
        return False
    boss = board.fighter(game.hero(BOSS_SEAT))
    return boss is not None and boss.life - boss.incoming > A_CARDS_DAMAGE


def _likeness(board: Board, card: Card) -> int:
    """The same for attackers that are alike, and 0 for one whose attack could do nothing."""
    fighter = board.fighter(card)
    known = board.profile(card)
    if fighter is None or not could_gain_by_attacking(board, fighter):
        return 0
    return ((known.code + 1) << 16) + (fighter.atk << 8) + fighter.life

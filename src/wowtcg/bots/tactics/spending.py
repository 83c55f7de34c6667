"""The action phase and the other windows: what to place, what to spend resources on, and what to answer with."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import action_hints
from wowtcg.bots.tactics.fighting import best_attack
from wowtcg.bots.tactics.knapsack import NOTHING_SPARED, Knapsack, gather
from wowtcg.bots.tactics.plays import POINTLESS, SLIGHT, action_of, appraise
from wowtcg.bots.valuation.board import Board
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.uniqueness import locations
from wowtcg.engine.terms import HAND, LOCATION, QUEST
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.scope import RESOURCE, RULE, Scope

# Priority windows.
IDLE: Final = 0  # whatever could be done now can be done later, knowing more
MAIN: Final = 1
ANSWER: Final = 2  # an opposing link is on top, or hits are about to land
LAST_CALL: Final = 3  # the seat's resources are about to ready

HELD_CARD: Final = 14.0  # what playing a card costs, when the raid needs it kept in hand
LONGEST_TURN: Final = 600  # events; past this a bot is going round in circles, and passes
FACE_UP: Final = 20.0  # a resource that costs no card


def window(game: State, seat: int) -> int:
    if is_main_window(game, seat):
        return MAIN
    if game.chain:
        link = game.chain[-1]
        return ANSWER if link.sort != RESOURCE and game.opposed(link.controller, seat) else IDLE
    if game.step == state.DEFEND:
        return ANSWER
    return LAST_CALL if game.step == state.END and game.next_seat(game.turn_seat) == seat else IDLE


def response_scores(board: Board, options: list[Option], when: int) -> list[float]:
    scores = [0.0]
    weights = board.weights
    for place in range(1, len(options)):
        is_early = board.encounter.should_wait(board.game, board.game.cards[options[place].card])
        if is_early or (when == ANSWER and not action_hints(action_of(board, options[place])).body.reactive):
            scores.append(POINTLESS)
            continue
        play = appraise(board, options[place], place)
        gain = play.gain - (weights.wait + board.price(board.seat, play.resources) if when == ANSWER else SLIGHT)
        scores.append(gain - HELD_CARD if play.played is not None and _must_hold(board) else gain)
    return scores


def _must_hold(board: Board) -> bool:
    game = board.game
    return board.is_raid and len(game.seats[board.seat].hand) <= board.encounter.cards_to_hold(game, board.seat)


def placement_scores(board: Board, options: list[Option], knapsack: Knapsack) -> list[float]:
    """Anything but a placement is pointless. The knapsack holds what could be done with one more resource."""
    game = board.game
    seat = game.seats[board.seat]
    weights = board.weights
    resources = len(seat.resources)
    available = funds(game, board.seat)
    without = knapsack.fill(available, NOTHING_SPARED)
    richer = knapsack.fill(available + 1, NOTHING_SPARED)
    chosen = knapsack.chosen
    demand = -available
    dearest = 0
    for card in seat.hand:
        demand += min(card.printed.cost, 7)
        dearest = max(dearest, card.printed.cost)
    for card in seat.resources:
        demand += 0 if card.face_down else 2
    growth = weights.resource * (weights.future + max(0, demand - 3)) / (resources + 1)
    growth += (weights.reach if dearest > resources else 0.0) + (2.0 if len(seat.hand) > 7 or resources < 3 else 0.0)
    if resources >= board.encounter.resource_limit(game):
        growth = 0.0
    scores: list[float] = []
    for option in options:
        card = game.cards[option.card]
        if option.verb == asks.PLACE_UP:
            scores.append(_face_up_score(board, card))
        elif option.verb != asks.PLACE_DOWN or (card.zone == HAND and card.kinds & (QUEST | LOCATION)):
            scores.append(POINTLESS)
        elif card.zone != HAND:
            scores.append(FACE_UP)
        else:
            spared = knapsack.last_place_of(card)
            tempo = (knapsack.fill(available + 1, spared) if spared >= 0 and chosen >> spared & 1 else richer) - without
            spare = _surplus(board, card) + _stash_worth(board, card)
            scores.append(weights.curve * tempo + growth - board.keep(card) + spare)
    knapsack.chosen = chosen
    return scores


def _face_up_score(board: Board, card: Card) -> float:
    is_second = card.kinds & LOCATION != 0 and len(locations(board.game.seats[board.seat])) > 0
    return FACE_UP + (0.0 if is_second else 1.0 + board.profile(card).powers)


def _stash_worth(board: Board, card: Card) -> float:
    for keyword in card.printed.kit.keywords:
        power = keyword.about
        if isinstance(power, Action):
            return max(0.0, action_hints(power).whole.value(board, Scope(board.seat, card.id, RULE, power)))
    return 0.0


def _surplus(board: Board, card: Card) -> float:
    copies = -1
    for other in board.game.seats[board.seat].hand:
        copies += 1 if other.printed is card.printed else 0
    return copies * (0.6 if card.printed.limited else 0.2)


def act(board: Board, options: list[Option]) -> int:
    """In the action phase: place, then spend, then attack."""
    game = board.game
    if len(game.history) > LONGEST_TURN:
        return 0
    must_hold = _must_hold(board)
    placing = 0 if must_hold else _placement(board, options)
    if placing:
        return placing
    for fighter in board.fighters():
        if fighter.is_hero and fighter.side < 0 and fighter.incoming >= fighter.life > 0:
            attack = best_attack(board, options)
            if attack:
                return attack
    knapsack = gather(board, options, must_hold, False)
    knapsack.fill(funds(game, board.seat), NOTHING_SPARED)
    play = knapsack.first()
    if play is not None and not _can_wait(board, options[play.place]):
        return play.place
    return best_attack(board, options)


def _placement(board: Board, options: list[Option]) -> int:
    """The place of the card to place, or of a draw that may bring a better one, or else 0."""
    best = 0
    best_score = 0.0
    can_place = False
    for place in range(len(options)):
        option = options[place]
        can_place = can_place or option.verb == asks.PLACE_DOWN
        score = _face_up_score(board, board.game.cards[option.card]) if option.verb == asks.PLACE_UP else 0.0
        if score > best_score:
            best, best_score = place, score
    if best or not can_place:
        return best
    knapsack = gather(board, options, False, True)
    scores = placement_scores(board, options, knapsack)
    play = knapsack.first()
    if play is not None and play.draws:
        return play.place
    best_score = max(scores)
    return scores.index(best_score) if best_score > 0 else 0


def _can_wait(board: Board, option: Option) -> bool:
    """A quest can be completed at the last call, which keeps the resources free for an answer until then."""
    action = action_of(board, option)
    seat = board.game.seats[board.seat]
    if option.verb != asks.COMPLETE or action.condition is not None or not action.resources or not seat.placed:
        return False
    available = funds(board.game, board.seat)
    if available > action.resources + 1 or action_hints(action).body.reactive:
        return False
    for card in seat.hand:
        printed = card.printed
        if printed.instant and printed.cost <= available and action_hints(printed.action).body.reactive:
            return True
    return False

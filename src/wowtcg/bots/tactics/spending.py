"""The action phase and the other windows: what to place, what to spend resources on, and what to answer with."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import encounters, reserves
from wowtcg.bots.insight.profiles import outlook
from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics.basket import NOTHING_SPARED, Basket, gather
from wowtcg.bots.tactics.deeds import POINTLESS, SLIGHT, action_of, appraise
from wowtcg.bots.tactics.fighting import best_attack
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import State
from wowtcg.engine.model.terms import HAND, LOCATION, QUEST
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.uniqueness import locations
from wowtcg.engine.tree.scope import RESOURCE

# Priority windows.
IDLE: Final = 0  # whatever could be done now can be done later, knowing more
MAIN: Final = 1
ANSWER: Final = 2  # an opposing link is on top, or blows are about to land
LAST_CALL: Final = 3  # the seat's resources are about to ready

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


def response_scores(sight: Sight, options: list[Option], when: int) -> list[float]:
    scores = [0.0]
    weights = sight.weights
    for place in range(1, len(options)):
        is_early = sight.is_raid and reserves.awaits_more(sight.game, sight.game.cards[options[place].card])
        if is_early or (when == ANSWER and not outlook(action_of(sight, options[place])).body.reactive):
            scores.append(POINTLESS)
            continue
        deed = appraise(sight, options[place], place)
        gain = deed.gain - (weights.wait + sight.price(sight.seat, deed.resources) if when == ANSWER else SLIGHT)
        scores.append(gain - encounters.OMEN if deed.played is not None and _must_hold(sight) else gain)
    return scores


def _must_hold(sight: Sight) -> bool:
    game = sight.game
    return sight.is_raid and len(game.seats[sight.seat].hand) <= encounters.cards_to_hold(game, sight.seat)


def placement_scores(sight: Sight, options: list[Option], basket: Basket) -> list[float]:
    """Anything but a placement is pointless. The basket holds what could be done with one more resource."""
    game = sight.game
    seat = game.seats[sight.seat]
    weights = sight.weights
    resources = len(seat.resources)
    available = funds(game, sight.seat)
    without = basket.fill(available, NOTHING_SPARED)
    richer = basket.fill(available + 1, NOTHING_SPARED)
    chosen = basket.chosen
    demand = -available
    dearest = 0
    for card in seat.hand:
        demand += min(card.printed.cost, 7)
        dearest = max(dearest, card.printed.cost)
    for card in seat.resources:
        demand += 0 if card.face_down else 2
    growth = weights.resource * (weights.future + max(0, demand - 3)) / (resources + 1)
    growth += (weights.reach if dearest > resources else 0.0) + (2.0 if len(seat.hand) > 7 or resources < 3 else 0.0)
    scores: list[float] = []
    for option in options:
        card = game.cards[option.card]
        if option.verb == asks.PLACE_UP:
            scores.append(_face_up_score(sight, card))
        elif option.verb != asks.PLACE_DOWN or (card.zone == HAND and card.kinds & (QUEST | LOCATION)):
            scores.append(POINTLESS)
        elif card.zone != HAND:
            scores.append(FACE_UP)
        else:
            spared = basket.last_place_of(card)
            tempo = (basket.fill(available + 1, spared) if spared >= 0 and chosen >> spared & 1 else richer) - without
            scores.append(weights.curve * tempo + growth - sight.keep(card) + _surplus(sight, card))
    basket.chosen = chosen
    return scores


def _face_up_score(sight: Sight, card: Card) -> float:
    is_second = card.kinds & LOCATION != 0 and len(locations(sight.game.seats[sight.seat])) > 0
    return FACE_UP + (0.0 if is_second else 1.0 + sight.profile(card).powers)


def _surplus(sight: Sight, card: Card) -> float:
    copies = -1
    for other in sight.game.seats[sight.seat].hand:
        copies += 1 if other.printed is card.printed else 0
    return copies * (0.6 if card.printed.limited else 0.2)


def act(sight: Sight, options: list[Option]) -> int:
    """In the action phase: place, then spend, then attack."""
    game = sight.game
    if len(game.history) > LONGEST_TURN:
        return 0
    must_hold = _must_hold(sight)
    placing = 0 if must_hold else _placement(sight, options)
    if placing:
        return placing
    for fighter in sight.fighters():
        if fighter.is_hero and fighter.side < 0 and fighter.facing >= fighter.life > 0:
            attack = best_attack(sight, options)
            if attack:
                return attack
    basket = gather(sight, options, must_hold, False)
    basket.fill(funds(game, sight.seat), NOTHING_SPARED)
    deed = basket.first()
    if deed is not None and not _can_wait(sight, options[deed.place]):
        return deed.place
    return best_attack(sight, options)


def _placement(sight: Sight, options: list[Option]) -> int:
    """The place of the card to place, or of a draw that may bring a better one, or else 0."""
    best = 0
    best_score = 0.0
    can_place = False
    for place in range(len(options)):
        option = options[place]
        can_place = can_place or option.verb == asks.PLACE_DOWN
        score = _face_up_score(sight, sight.game.cards[option.card]) if option.verb == asks.PLACE_UP else 0.0
        if score > best_score:
            best, best_score = place, score
    if best or not can_place:
        return best
    basket = gather(sight, options, False, True)
    scores = placement_scores(sight, options, basket)
    deed = basket.first()
    if deed is not None and deed.draws:
        return deed.place
    best_score = max(scores)
    return scores.index(best_score) if best_score > 0 else 0


def _can_wait(sight: Sight, option: Option) -> bool:
    """A quest can be completed at the last call, which keeps the resources free for an answer until then."""
    action = action_of(sight, option)
    seat = sight.game.seats[sight.seat]
    if option.verb != asks.COMPLETE or action.condition is not None or not action.resources or not seat.placed:
        return False
    available = funds(sight.game, sight.seat)
    if available > action.resources + 1 or outlook(action).body.reactive:
        return False
    for card in seat.hand:
        printed = card.printed
        if printed.instant and printed.cost <= available and outlook(printed.action).body.reactive:
            return True
    return False

"""The action phase and the other windows: what to place, what to spend resources on, and what to answer with."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import encounters
from wowtcg.bots.insight.profiles import outlook
from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics.deeds import POINTLESS, Deed, action_of, appraise
from wowtcg.bots.tactics.fighting import Sortie, best_attack
from wowtcg.engine import decision as asks
from wowtcg.engine import state
from wowtcg.engine.decision import Option
from wowtcg.engine.options import is_main_window
from wowtcg.engine.paying import funds
from wowtcg.engine.scope import RESOURCE
from wowtcg.engine.state import State
from wowtcg.engine.terms import HAND, LOCATION, QUEST
from wowtcg.engine.uniqueness import locations

# Priority windows.
IDLE: Final = 0  # whatever could be done now can be done later, knowing more
MAIN: Final = 1
ANSWER: Final = 2  # an opposing link is on top, or blows are about to land
LAST_CALL: Final = 3  # the seat's resources are about to ready

LONGEST_TURN: Final = 600  # events; past this a bot is going round in circles, and passes
MOST_DEEDS: Final = 10
SLIGHT: Final = 0.05
STRIKING: Final = -1  # the place of the deed that stands for the hero's attack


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
        if when == ANSWER and not outlook(action_of(sight, options[place])).body.reactive:
            scores.append(POINTLESS)
            continue
        deed = appraise(sight, options[place], place)
        gain = deed.gain - (weights.wait + sight.price(sight.seat, deed.resources) if when == ANSWER else SLIGHT)
        scores.append(gain - encounters.OMEN if deed.from_hand and _must_hold(sight) else gain)
    return scores


def _must_hold(sight: Sight) -> bool:
    game = sight.game
    return sight.is_raid and len(game.seats[sight.seat].hand) <= encounters.cards_to_hold(game, sight.seat)


def placement_scores(sight: Sight, options: list[Option]) -> list[float]:
    """Anything but a placement scores 0."""
    game = sight.game
    seat = game.seats[sight.seat]
    weights = sight.weights
    resources = len(seat.resources)
    demand = weights.future
    dearest = 0
    for card in seat.hand:
        demand += card.printed.cost
        dearest = max(dearest, card.printed.cost)
    for card in seat.resources:
        demand += 0 if card.face_down else 2
    growth = weights.resource * demand / (resources + 1) + (weights.reach if dearest > resources else 0.0)
    growth += 2.0 if len(seat.hand) > 7 or resources < 3 else 0.0
    scores: list[float] = []
    for option in options:
        card = game.cards[option.card]
        if option.verb == asks.PLACE_DOWN and card.zone != HAND:
            scores.append(growth)
        elif option.verb == asks.PLACE_UP:
            is_second = card.kinds & LOCATION != 0 and len(locations(seat)) > 0
            scores.append(growth + (0.0 if is_second else 1.0 + 0.2 * sight.profile(card).powers))
        elif option.verb == asks.PLACE_DOWN and not card.kinds & (QUEST | LOCATION):
            cost = card.printed.cost
            copies = 0
            for other in seat.hand:
                copies += 1 if other.printed is card.printed else 0
            spare = 0.3 * (copies - 1) * (2 if card.printed.limited else 1)
            is_due = resources <= cost <= resources + 1
            scores.append(growth - sight.keep(card) - (0.5 if is_due else 0.0) + spare - 0.1 * cost / (resources + 1))
        else:
            scores.append(0.0)
    return scores


def act(sight: Sight, options: list[Option]) -> int:
    """In the action phase: place, then spend, then attack."""
    game = sight.game
    if len(game.history) > LONGEST_TURN:
        return 0
    must_hold = _must_hold(sight)
    for option in options:
        if (option.verb == asks.PLACE_DOWN or option.verb == asks.PLACE_UP) and not must_hold:
            scores = placement_scores(sight, options)
            best = max(scores)
            if best > 0:
                return scores.index(best)
            break
    for fighter in sight.fighters():
        if fighter.is_hero and fighter.side < 0 and fighter.facing >= fighter.life > 0:
            attack = best_attack(sight, options)
            if attack:
                return attack
    deed = _next_deed(sight, options, must_hold)
    if deed is not None and not _can_wait(sight, options[deed.place]):
        return deed.place
    return best_attack(sight, options)


def _gain(deed: Deed) -> float:
    return deed.gain


def _next_deed(sight: Sight, options: list[Option], must_hold: bool) -> Deed | None:
    game = sight.game
    swing = encounters.parity(sight, sight.seat) if sight.is_raid else 0.0
    deeds: list[Deed] = []
    for place in range(len(options)):
        option = options[place]
        if option.verb == asks.PLAY or option.verb == asks.USE or option.verb == asks.COMPLETE:
            deed = appraise(sight, option, place)
            if deed.gain > SLIGHT + sight.weights.spare * deed.resources and not (must_hold and deed.from_hand):
                deeds.append(deed)
                if deed.recruits and _has_twin(sight, option):
                    deeds.append(deed)
    if not deeds:
        return None
    hero = sight.fighter(game.hero(sight.seat))
    arms = sight.arms(sight.seat)
    if hero is not None and hero.attacks and arms.cost > 0:
        deeds.append(Deed(STRIKING, Sortie(sight, hero).best(), arms.cost))
    deeds.sort(key=_gain, reverse=True)
    basket = Basket(deeds[:MOST_DEEDS], swing)
    basket.fill(0, funds(game, sight.seat), 0.0, False, -1)
    return None if basket.first < 0 else deeds[basket.first]


def _has_twin(sight: Sight, option: Option) -> bool:
    card = sight.game.cards[option.card]
    for other in sight.game.seats[sight.seat].hand:
        if other.printed is card.printed and other.id != card.id and not card.printed.limited:
            return True
    return False


class Basket:
    """Finds the deeds that gain the most within the funds, and keeps the first of them.

    `swing` is what the party's being odd or even, as it is now, is worth.
    """

    def __init__(self, deeds: list[Deed], swing: float) -> None:
        self.deeds: Final = deeds
        self.swing: Final = swing
        self.gain = POINTLESS
        self.first = -1

    def fill(self, start: int, funds: int, gain: float, is_changed: bool, first: int) -> None:
        total = gain - self.swing if is_changed else gain + self.swing
        if total > self.gain:
            self.gain, self.first = total, first
        for place in range(start, len(self.deeds)):
            deed = self.deeds[place]
            if deed.resources <= funds:
                leader = place if first < 0 and deed.place != STRIKING else first
                self.fill(place + 1, funds - deed.resources, gain + deed.gain, is_changed != deed.recruits, leader)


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

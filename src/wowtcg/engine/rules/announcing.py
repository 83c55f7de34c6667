"""Adding a link to the chain (CR 707), and knowing beforehand whether that can be finished."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import BLANK
from wowtcg.engine.modifiers.characteristics import kinds
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules.claims import are_possible_together
from wowtcg.engine.rules.orientation import can_exhaust, exhaust, turn_over
from wowtcg.engine.rules.paying import earmarked, funds, pay, spendable
from wowtcg.engine.rules.picking import can_all_be_made
from wowtcg.engine.rules.pricing import funds_for, is_plainly_too_expensive, other_costs, price, spend_discounts
from wowtcg.engine.rules.zones import move, stand_in
from wowtcg.engine.terms import ALLY, EFFECT, EVERYONE, PLAY, REMOVED
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.cost_choice import PRINTED_COST, CostChoice
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, NO_IDS, POWER, REWARD, TRIGGER, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

# Why something can't be done now.
NONE: Final = ""
WRONG_TIME: Final = "wrong_time"
FORBIDDEN: Final = "forbidden"
CONDITION: Final = "condition"
TOO_EXPENSIVE: Final = "too_dear"
COST: Final = "cost"
NO_TARGET: Final = "no_target"
EXHAUSTED: Final = "exhausted"
JUST_ARRIVED: Final = "just_arrived"
USED_UP: Final = "used_up"
ALREADY_PLACED: Final = "already_placed"

MOST_X: Final = 99
HIGHEST_COST: Final = 15  # a cost that takes a card "with cost X" may be payable for one X and not for a lower one

# The stages of adding a link. Stages from TARGETS on count off its targets.
CHOOSE_X: Final = 0
CHOOSE_MODES: Final = 1
PAY_RESOURCES: Final = 2
PAY_THE_REST: Final = 3
ADDED: Final = 4
TARGETS: Final = 5


def _cost_obstacle(game: State, scope: Scope, action: Action, available: int) -> str:
    owed = price(game, scope, action)
    if game.index[topics.PAYS_FOR]:
        available += len(earmarked(game, scope))
    if owed > available:
        return TOO_EXPENSIVE
    costs = other_costs(game, scope, action)
    if costs and not are_possible_together(game, scope, costs):
        return COST
    return TOO_EXPENSIVE if owed and costs and owed > available - len(_set_aside(game, scope, costs)) else NONE


def _set_aside(game: State, scope: Scope, costs: list[Effect]) -> list[int]:
    """What could be spent as a resource, but must exhaust for the rest of the cost."""
    cards = [card for cost in costs for card in cost.exhausts(game, scope)]
    return [card.id for card in spendable(game, scope.you) if card in cards] if cards else NO_IDS


def has_choices(game: State, scope: Scope, action: Action) -> bool:
    if action.modal is not None and not action.modal.choice.possible(game, scope):
        return False
    return can_all_be_made(game, scope, action.targets)


def _values_of_x(game: State, scope: Scope, action: Action, available: int, most: int) -> list[int]:
    trial = scope.copy()
    values: list[int] = []
    for x in range(1 if scope.cost_choice is not PRINTED_COST and action.x_resources else MOST_X + 1):  # CR 707.1b
        trial.x = x
        unpaid = _cost_obstacle(game, trial, action, available)
        if (
            len(values) == most
            or (unpaid == COST and x > HIGHEST_COST)
            or (unpaid == TOO_EXPENSIVE and action.discount is None)
        ):
            break
        if not unpaid and has_choices(game, trial, action):
            values.append(x)
    return values


def plain_obstacle(
    game: State, seat: int, source: Card, sort: str, action: Action, cost_choice: CostChoice, available: int
) -> str:
    """An obstacle that needs no scope to be seen, and stays until the seat gains something: see `caches`."""
    if action.activate:
        if source.exhausted:
            return EXHAUSTED
        if (
            source.just_arrived
            and kinds(game, source) & ALLY
            and not ruled(game, topics.MAY_ACTIVATE_AT_ONCE, source, NOBODY)
        ):
            return JUST_ARRIVED  # CR 701.3
        available = funds_for(game, source, action, available)
    if cost_choice is PRINTED_COST and is_plainly_too_expensive(game, action, sort, available):
        return TOO_EXPENSIVE
    condition = action.condition
    if condition is not None and seat != game.turn_seat and condition.needs_your_turn():
        return CONDITION
    return NONE


def obstacle(
    game: State, seat: int, source: Card, sort: str, action: Action, cost_choice: CostChoice, available: int
) -> str:
    """Why the link could not be added with these funds, or NONE."""
    plain = plain_obstacle(game, seat, source, sort, action, cost_choice, available)
    if plain:
        return plain
    if action.activate and not can_exhaust(game, source):
        return EXHAUSTED
    available = funds_for(game, source, action, available)
    condition = action.condition
    scope = Scope(seat, source.id, sort, action)
    scope.cost_choice = cost_choice
    if condition is not None and not condition.holds(game, scope):
        return CONDITION
    if action.has_x and _values_of_x(game, scope, action, available, 1):
        return NONE
    unpaid = _cost_obstacle(game, scope, action, available)
    return unpaid or (NONE if not action.has_x and has_choices(game, scope, action) else NO_TARGET)


def is_being_paid_for(game: State, scope: Scope) -> bool:
    """Whether this is a link that is being added, or one that is only being considered."""
    if scope.sort not in (CARD, POWER, REWARD):
        return False
    return scope not in game.chain or any(frame.scope is scope and frame.effect is ADDING for frame in game.frames)


def add_link(game: State, scope: Scope) -> None:
    source = game.cards[scope.source]
    shown = source.identity() if source.known == EVERYONE else BLANK
    scope.id = source.id if scope.sort == CARD else stand_in(game, shown, EFFECT, scope.controller).id
    game.chain.append(scope)
    game.passes = 0
    game.push(ADDING, scope)


class Adding(Effect):
    """`count` is the number of costs besides resources that have been paid."""

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        action = scope.action
        assert action is not None
        source = game.cards[scope.source]
        if frame.stage == CHOOSE_X:
            if action.has_x:
                available = funds_for(game, source, action, funds(game, scope.you))
                values = _values_of_x(game, scope, action, available, MOST_X + 1) or [0]
                options = [Option(decision.NUMBER, 0, x) for x in values]
                game.ask(frame, Decision(scope.you, decision.X, options, scope.source, action))
                return
            frame.stage = CHOOSE_MODES
        depth = len(game.frames)
        while frame.stage != ADDED:
            self._advance(game, frame, action, source)
            if len(game.frames) > depth:
                return
        game.finish(frame)
        _finish_adding(game, scope, action, game.cards[scope.source])

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        frame.scope.x = option.number
        frame.stage = CHOOSE_MODES

    def still_owed(self, game: State, frame: Frame) -> list[Effect]:
        action = frame.scope.action
        assert action is not None
        return other_costs(game, frame.scope, action)[frame.count :]

    def _advance(self, game: State, frame: Frame, action: Action, source: Card) -> None:
        scope = frame.scope
        if frame.stage == CHOOSE_MODES:
            frame.stage = TARGETS
            if action.modal is not None:
                game.push(action.modal.choice, scope)
        elif frame.stage >= TARGETS:
            targets = action.pickings(scope)
            if frame.stage - TARGETS < len(targets):
                game.push(targets[frame.stage - TARGETS], scope)
                frame.stage += 1
            else:
                frame.stage = ADDED if scope.sort == TRIGGER else PAY_RESOURCES
        elif frame.stage == PAY_RESOURCES:
            frame.stage = PAY_THE_REST
            owed = price(game, scope, action)
            spend_discounts(game, scope)
            if game.index[topics.PAYS_FOR]:
                owed -= len([card for card in earmarked(game, scope)[:owed] if exhaust(game, card)])
            if action.activate:
                exhaust(game, source)
            pay(game, scope, scope.you, owed, _set_aside(game, scope, other_costs(game, scope, action)))
        else:
            costs = other_costs(game, scope, action)
            if frame.count < len(costs):
                frame.count += 1
                costs[frame.count - 1].perform(game, scope)
            else:
                frame.stage = ADDED


def _finish_adding(game: State, scope: Scope, action: Action, source: Card) -> None:
    """CR 707.1f."""
    player = PLAYERS[scope.you]
    if scope.sort == CARD:
        emit(game, topics.PLAYED, source, player, scope.x)
    elif scope.sort == POWER:
        emit(game, topics.USED, source, player, scope.x)
    elif scope.sort == REWARD:
        emit(game, topics.COMPLETED, source, player)
        if source.zone != PLAY:
            move(game, source, REMOVED, NOBODY)  # the price of completing it from elsewhere
        elif not source.became and not source.face_down:
            source.notes = scope.notes
            turn_over(game, source, NOBODY)  # CR 702.2
    else:
        emit(game, topics.TRIGGERED, source, player)
    if action.targets or action.modal is not None:
        targets = action.targets_chosen(scope)
        for place, target in enumerate(targets):
            if targets.index(target) == place:
                emit(game, topics.TARGETED, game.cards[target], source)


ADDING: Final = Adding()

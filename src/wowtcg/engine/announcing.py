"""Adding a link to the chain (CR 707), and knowing beforehand whether that can be finished."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import decision, modifiers, topics
from wowtcg.engine.action import Action
from wowtcg.engine.card import NOBODY, PLAYERS, Card
from wowtcg.engine.characteristics import kinds
from wowtcg.engine.decision import FREE, Decision, Option
from wowtcg.engine.events import emit
from wowtcg.engine.nodes import Effect
from wowtcg.engine.orientation import can_exhaust, exhaust, is_in_play, turn_over
from wowtcg.engine.paying import funds, pay
from wowtcg.engine.scope import CARD, POWER, REWARD, TRIGGER, Frame, Scope
from wowtcg.engine.steps import targets_of
from wowtcg.engine.terms import ALLY, RESOURCE

if TYPE_CHECKING:
    from wowtcg.engine.state import State

# Why something can't be done now.
NONE: Final = ""
WRONG_TIME: Final = "wrong_time"
FORBIDDEN: Final = "forbidden"
CONDITION: Final = "condition"
TOO_DEAR: Final = "too_dear"
COST: Final = "cost"
NO_TARGET: Final = "no_target"
EXHAUSTED: Final = "exhausted"
JUST_ARRIVED: Final = "just_arrived"
USED_UP: Final = "used_up"

MOST_X: Final = 99

# The stages of adding a link. Stages from TARGETS on count off its targets.
CHOOSE_X: Final = 0
CHOOSE_MODES: Final = 1
PAY_RESOURCES: Final = 2
PAY_ALTERNATE: Final = 3
PAY_THE_REST: Final = 4
ADDED: Final = 5
TARGETS: Final = 6


def _cost_topic(sort: str) -> int:
    return topics.PLAY_COST if sort == CARD else topics.QUEST_COST if sort == REWARD else -1


def price(game: State, scope: Scope, action: Action, way: int) -> int:
    """The resources to pay (CR 707.1e). `way` is 0 for the printed cost, or else names an alternate one."""
    total = 0 if way else action.resources + (scope.x if action.x_resources else 0)
    topic = _cost_topic(scope.sort)
    if topic >= 0:
        total = modifiers.modified(game, topic, PLAYERS[scope.you], total, game.cards[scope.source])
    if action.discount is not None:
        total -= action.discount.value(game, scope)
    return max(0, total)


def is_plainly_too_dear(game: State, action: Action, sort: str, available: int) -> bool:
    """Most of what a player holds is ruled out by this alone, without the expense of a scope."""
    if action.resources <= available or action.discount is not None:
        return False
    topic = _cost_topic(sort)
    return topic < 0 or not modifiers.watching(game, topic)


def _cost_obstacle(game: State, scope: Scope, action: Action, way: int, available: int) -> str:
    if price(game, scope, action, way) > available:
        return TOO_DEAR
    if action.cost is not None and not action.cost.possible(game, scope):
        return COST
    return COST if way > 0 and not action.alternates[way - 1].possible(game, scope) else NONE


def has_choices(game: State, scope: Scope, action: Action) -> bool:
    if action.modal is not None and not action.modal.choice.possible(game, scope):
        return False
    return all(picking.possible(game, scope) for picking in action.targets)


def _values_of_x(game: State, scope: Scope, action: Action, way: int, available: int, most: int) -> list[int]:
    trial = scope.copy()
    values: list[int] = []
    for x in range(1 if way and action.x_resources else MOST_X + 1):  # CR 707.1b
        trial.x = x
        unpaid = _cost_obstacle(game, trial, action, way, available)
        if len(values) == most or unpaid == COST or (unpaid and action.discount is None):
            break
        if not unpaid and has_choices(game, trial, action):
            values.append(x)
    return values


def _without_source(game: State, source: Card, action: Action, available: int) -> int:
    """A card that exhausts to activate can't also exhaust to pay."""
    if action.activate and (source.kinds & RESOURCE or modifiers.ruled(game, topics.PAYS_AS_RESOURCE, source, NOBODY)):
        return available - 1
    return available


def obstacle(game: State, seat: int, source: Card, sort: str, action: Action, way: int, available: int) -> str:
    """Why the link could not be added with these funds, or NONE."""
    if action.activate:
        if not can_exhaust(game, source):
            return EXHAUSTED
        if source.fresh and kinds(game, source) & ALLY:
            return JUST_ARRIVED  # CR 701.3
        available = _without_source(game, source, action, available)
    if not way and is_plainly_too_dear(game, action, sort, available):
        return TOO_DEAR
    scope = Scope(seat, source.id, sort, action)
    if action.condition is not None and not action.condition.holds(game, scope):
        return CONDITION
    if action.has_x and _values_of_x(game, scope, action, way, available, 1):
        return NONE
    unpaid = _cost_obstacle(game, scope, action, way, available)
    return unpaid or (NONE if not action.has_x and has_choices(game, scope, action) else NO_TARGET)


def is_being_paid_for(game: State, scope: Scope) -> bool:
    """Whether this is a link that is being added, or one that is only being considered."""
    if scope.sort not in (CARD, POWER, REWARD):
        return False
    return scope not in game.chain or any(frame.scope is scope and frame.effect is ADDING for frame in game.frames)


def add_link(game: State, scope: Scope, way: int = 0) -> None:
    game.chain.append(scope)
    game.passes = 0
    game.push(ADDING, scope).count = way


class Adding(Effect):
    """`count` is the way of paying."""

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        action = scope.action
        assert action is not None
        source = game.cards[scope.source]
        if frame.stage == CHOOSE_X:
            if action.has_x:
                available = _without_source(game, source, action, funds(game, scope.you))
                values = _values_of_x(game, scope, action, frame.count, available, MOST_X + 1) or [0]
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

    def _advance(self, game: State, frame: Frame, action: Action, source: Card) -> None:
        scope = frame.scope
        way = frame.count
        if frame.stage == CHOOSE_MODES:
            frame.stage = TARGETS
            if action.modal is not None:
                game.push(action.modal.choice, scope)
        elif frame.stage >= TARGETS:
            targets = targets_of(scope, action)
            if frame.stage - TARGETS < len(targets):
                game.push(targets[frame.stage - TARGETS], scope)
                frame.stage += 1
            else:
                frame.stage = ADDED if scope.sort == TRIGGER else PAY_RESOURCES
        elif frame.stage == PAY_RESOURCES:
            frame.stage = PAY_ALTERNATE
            owed = price(game, scope, action, way)
            if _cost_topic(scope.sort) >= 0:
                modifiers.spend(game, _cost_topic(scope.sort), PLAYERS[scope.you], source)
            if way == FREE:
                modifiers.spend(game, topics.MAY_PLAY_FREE, PLAYERS[scope.you], source)
            if action.activate:
                exhaust(game, source)
            pay(game, scope, scope.you, owed)
        elif frame.stage == PAY_ALTERNATE:
            frame.stage = PAY_THE_REST
            if way > 0:
                action.alternates[way - 1].perform(game, scope)
        else:
            frame.stage = ADDED
            if action.cost is not None:
                action.cost.perform(game, scope)


def _finish_adding(game: State, scope: Scope, action: Action, source: Card) -> None:
    """CR 707.1f."""
    player = PLAYERS[scope.you]
    if scope.sort == CARD:
        emit(game, topics.PLAYED, source, player, scope.x)
    elif scope.sort == POWER:
        emit(game, topics.USED, source, player, scope.x)
    elif scope.sort == REWARD:
        emit(game, topics.COMPLETED, source, player)
        if is_in_play(source) and not source.face_down:
            turn_over(game, source, NOBODY)  # CR 702.2
    else:
        emit(game, topics.TRIGGERED, source, player)
    for picking in targets_of(scope, action):
        targets = scope.noted(picking.pick.name)
        for place, target in enumerate(targets):
            if targets.index(target) == place:
                emit(game, topics.TARGETED, game.cards[target], source)


ADDING: Final = Adding()

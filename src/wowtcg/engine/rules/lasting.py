"""Modifiers that links create, and when they end (CR 714.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.in_force import Active, measure
from wowtcg.engine.rules.zones import settle_control
from wowtcg.engine.terms import PLAY
from wowtcg.engine.tree.nodes import Condition, Selector
from wowtcg.engine.tree.power import Clause, Modifier
from wowtcg.engine.tree.scope import RULE, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

# Durations. "Its" is the controller of the card modified, or the player modified.
THIS_COMBAT: Final = "this_combat"
THIS_TURN: Final = "this_turn"
YOUR_NEXT_TURN_STARTS: Final = "your_next_turn_starts"
YOUR_NEXT_TURN_ENDS: Final = "your_next_turn_ends"
ITS_NEXT_TURN_ENDS: Final = "its_next_turn_ends"
ITS_NEXT_READY_STEP: Final = "its_next_ready_step"
THE_GAME: Final = "the_game"


def impose(
    game: State,
    scope: Scope,
    modifier: Modifier,
    subject: Selector | None,
    card: Card,
    until: str,
    condition: Condition | None = None,
    remains: Condition | None = None,
    once: bool = False,
    batch: int = 0,
) -> None:
    """Create a modifier on whatever fits `subject` from moment to moment or, without one, on `card`."""
    if until == THIS_COMBAT and game.step not in (state.ATTACK, state.DEFEND):
        return  # there is no such combat, and it must not wait for the next
    frozen = scope.copy()
    frozen.sort = RULE
    for topic in modifier.topics():
        amount = modifier.size(topic)
        game.clock += 1
        only = card.id if subject is None else 0
        active = Active(Clause(topic, modifier, subject, condition, PLAY), frozen, only, game.clock)
        active.until = until
        active.until_seat = card.controller if until == ITS_NEXT_TURN_ENDS else scope.you
        active.remains = remains
        active.once = once
        active.batch = batch or game.clock
        active.locked = 0 if amount is None else modifier.locked_in(card, topic, measure(game, scope, amount, card))
        in_force.add(game, active)


def _end(game: State, active: Active) -> None:
    """A borrowed card goes back at once, in time for its controller's ready step (CR 401.3b)."""
    in_force.remove(game, active)
    if active.clause.topic == topics.CONTROLLER:
        settle_control(game)


def expire(game: State, until: str) -> None:
    for active in game.lasting:
        if active.until == until:
            _end(game, active)


def start_turn(game: State, is_late: bool) -> None:
    """CR 501.1a. What lasted to the end of this player's next turn, or to a start that `is_late`, lasts this turn."""
    for active in game.lasting:
        if active.until_seat != game.turn_seat:
            continue
        if active.until == YOUR_NEXT_TURN_STARTS and not is_late:
            _end(game, active)
        elif active.until in (YOUR_NEXT_TURN_STARTS, YOUR_NEXT_TURN_ENDS, ITS_NEXT_TURN_ENDS):
            twin = active.copy()
            twin.until = THIS_TURN
            in_force.update(game, twin)


def end_ready_step(game: State) -> None:
    for active in game.lasting:
        if active.until == ITS_NEXT_READY_STEP:
            seat = game.cards[active.only].controller if active.only else active.until_seat
            if seat == game.turn_seat:
                in_force.remove(game, active)


def drop_lapsed(game: State) -> None:
    """End those whose card has become another, or whose "while it remains" has failed (CR 714.3b)."""
    for active in game.lasting:
        remains = active.remains
        if (active.only and game.cards[active.only].became) or (
            remains is not None and not remains.holds(game, active.scope)
        ):
            in_force.remove(game, active)

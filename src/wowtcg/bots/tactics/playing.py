"""Whole turns by the rules of thumb, in one compiled loop."""

from __future__ import annotations

from collections.abc import Callable

from wowtcg.bots.tactics.policy import answer
from wowtcg.bots.weights import TUNED
from wowtcg.engine.model.decision import MULLIGAN, PASS, PRIORITY, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.priority import choose


def finish_turn(game: State, most: int, answers: list[Option], notice: Callable[[State, int, Option], None]) -> bool:
    """Answer for every seat, until the turn ends or hands are dealt. Gives False if that takes too many answers.

    Each answer is added to the list, and each action but a pass is shown to `notice`, with its seat, before it is made.
    """
    turn = game.turn
    for _ in range(most):
        decision = game.decision
        if decision is None or game.turn != turn or decision.kind == MULLIGAN:
            return True
        option = decision.options[answer(game, TUNED)]
        answers.append(option)
        if option.verb != PASS and decision.kind == PRIORITY:
            notice(game, decision.seat, option)
        choose(game, option)
    return False

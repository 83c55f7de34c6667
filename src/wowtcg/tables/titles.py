"""The lines that divide a log: where a match's game, a retry or a stretch after a gap begins."""

from __future__ import annotations

from collections.abc import Sequence

from wowtcg.message import Message
from wowtcg.tables.setup import SetUp
from wowtcg.tables.steps import Step


def title_of(step: Step, setup: SetUp) -> Message | None:
    if step.kind == "deal" and setup.match:
        return Message("Game {number}", number=len(step.results) + 1)
    if step.kind == "retry":
        return Message("The raid tries again, from turn {turn}.", turn=max(1, step.turn))
    if step.kind == "resume":
        return Message("The game goes on from turn {turn}.", turn=max(1, step.turn))
    return None


def log_start(steps: Sequence[Step], count: int) -> int:
    """Where the log begins after so many steps. It leaves out a match's earlier games, and a try that wiped."""
    return next((place for place in reversed(range(count)) if steps[place].kind in ("deal", "retry")), 0)


def turn_named(turn: int) -> Message:
    return Message("the start of turn {turn}", turn=turn) if turn else Message("the start of the game")

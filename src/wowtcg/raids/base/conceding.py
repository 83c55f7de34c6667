"""A raider leaving a raid that goes on. They never return."""

from __future__ import annotations

from wowtcg.engine.model.state import State
from wowtcg.engine.rules import priority
from wowtcg.raids.base import announcements, progress, raiders


def withdraw(game: State, seat: int) -> None:
    """They go out with the next checks, since whatever is half done may still point at their cards."""
    if seat in game.recall(progress.CONCEDED):
        return
    progress.record(game, progress.CONCEDED, seat)
    game.needs_loss_check = game.needs_checks = True
    kind = None if game.decision is None else game.decision.kind
    game.decision = None
    is_last = set(progress.living_raiders(game)) <= set(game.recall(progress.CONCEDED))
    # No checks come before the choice of a route or a leader, which must fall to someone who stays.
    if is_last or kind in (announcements.ROUTE_DECISION, announcements.LEADER_DECISION):
        raiders.dismiss_the_beaten(game)
        raiders.replace_leader(game)
    priority.run(game)
    answer_for_the_withdrawn(game)


def answer_for_the_withdrawn(game: State) -> None:
    """Until those checks, they take the last option, which declines wherever one can."""
    while game.decision is not None and game.decision.seat in game.recall(progress.CONCEDED):
        priority.choose(game, game.decision.options[-1])

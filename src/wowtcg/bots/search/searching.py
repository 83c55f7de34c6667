"""A search over whole turns and several deals: solve, then draft, then race."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.search.candidates import candidates
from wowtcg.bots.search.drafting import Draft
from wowtcg.bots.search.racing import Race
from wowtcg.bots.search.solving import Solver
from wowtcg.bots.search.thinking import Plan, Thinking
from wowtcg.bots.tactics import policy


class Verdict:
    def __init__(self, place: int, wins: bool, plan: Plan | None) -> None:
        self.place: Final = place  # in the decision's options
        self.wins: Final = wins  # this turn, unless a hidden card stops it
        self.plan: Final = plan  # if any were compared


def search(thinking: Thinking) -> Verdict:
    real = thinking.real
    decision = real.decision
    assert decision is not None
    usual = policy.answer(real, thinking.weight_sets, thinking.clock)
    if len(decision.options) == 1 or thinking.clock.has_run_out():
        return Verdict(usual, False, None)
    winning = Solver(thinking).winning_place()
    if winning >= 0:
        return Verdict(winning, True, None)
    options = candidates(real, decision.options[usual], thinking.weight_sets, thinking.effort.breadth, thinking.clock)
    plans = Draft(thinking).plans() if len(options) > 1 else []
    plan = Race(thinking, plans).winner() if plans else None
    place = -1 if plan is None else plan.line.moves[0].place_in(real, decision)
    return Verdict(place, False, plan) if place >= 0 else Verdict(usual, False, None)

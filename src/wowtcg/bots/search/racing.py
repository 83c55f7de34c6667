"""Plays the best drafted plans on more deals, through the replies, and drops those that fall behind.

Every plan meets the same deals and the same dice, so that luck cancels out.
"""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.search.lines import NO_LINE, has_reached, play_turn
from wowtcg.bots.search.thinking import Plan, Thinking
from wowtcg.engine.model.decision import PASS
from wowtcg.engine.model.dice import Dice
from wowtcg.engine.model.state import State

DOUBT: Final = 0.004  # by how much a plan is expected to trail that of the rules of thumb
FAITH: Final = 0.8  # the share of a lead in the draft that is expected to last
SURPRISE: Final = 0.0012  # the variance of a plan's true lead, given its draft
LUCK: Final = 0.003  # what is added to that if the draft saw one deal's draw
NOISE: Final = 0.002  # the variance of one deal's verdict, before any has been seen
TRIFLE: Final = 0.004
OUT_OF_IT: Final = 0.15  # A plan that trails by so much in the draft is not raced.


class Race:
    """The first of the plans is that of the rules of thumb, which is always raced."""

    def __init__(self, thinking: Thinking, plans: list[Plan]) -> None:
        self.thinking: Final = thinking
        self.usual: Final = plans[0]
        # A hand that is dealt anew is all luck, so one deal says nothing of it.
        self.faith: Final = FAITH if thinking.real.turn else 0.0
        others = sorted(plans[1:], key=_draft_value, reverse=True)[: thinking.effort.finalists - 1]
        self.plans = [self.usual] + others
        best = max([plan.draft for plan in self.plans])
        if self.faith and best < 1.0:
            self.plans = [self.usual] + [plan for plan in others if plan.draft > best - OUT_OF_IT]

    def winner(self) -> Plan:
        thinking = self.thinking
        start = thinking.steps
        entrants = len(self.plans)
        horizon = _horizon(thinking.real, thinking.seat) + thinking.effort.turns
        deals = 0
        self._rank()
        while not _agree_for_now(self.plans) and thinking.has_time(start + thinking.effort.racing):
            deals += 1
            deal = thinking.deal(deals)
            for plan in self.plans:
                value = self._play_out(deal.clone(), plan, horizon)
                if thinking.clock.has_run_out():
                    return self.plans[0]
                plan.values.append(value - (0.0 if plan is self.usual else thinking.judge.margin))
            self._rank()
            spent = (thinking.steps - start) / thinking.effort.racing
            most = max(2, round(entrants * (1.25 - 1.5 * spent)))
            leader = self.plans[0]
            self.plans = [leader] + [plan for plan in self.plans[1:most] if not _is_beaten(plan, leader)]
        return self.plans[0]

    def _play_out(self, game: State, plan: Plan, horizon: int) -> float:
        """The judge's errors in one turn and the next partly cancel, so the value is a blend of them all."""
        thinking = self.thinking
        carry = thinking.effort.carry if self.faith else 0.0
        dice = game.dice.copy()
        line = plan.line
        total = 0.0
        share = 1.0
        for _ in range(horizon - game.turn):
            thinking.steps += 1 + play_turn(game, thinking.seat, line, thinking.weight_sets, thinking.clock)
            if has_reached(game, horizon) or not carry:
                break
            if carry < 1.0:
                total += share * (1.0 - carry) * thinking.value(game)
                share *= carry
            line = NO_LINE
            game.dice = Dice(dice.word() | 1, dice.word(), dice.word(), dice.word())
        return total + share * thinking.value(game)

    def _rank(self) -> None:
        """A plan's lead over the first is what the drafts suggest, until the deals agree on something else."""
        first = self.plans[0]
        count = len(first.values)
        seat = self.thinking.seat
        for plan in self.plans:
            belief = self._promise(plan) - self._promise(first)
            drew = len(plan.ending.seats[seat].deck) != len(first.ending.seats[seat].deck)
            surprise = SURPRISE + LUCK if drew or not self.faith else SURPRISE
            trust = surprise / (surprise + _variance(plan, first) / count) if count else 0.0
            plan.score = belief + trust * (_mean_lead(plan, first) - belief)
        self.plans.sort(key=_score, reverse=True)

    def _promise(self, plan: Plan) -> float:
        return self.faith * plan.draft - (0.0 if plan is self.usual else DOUBT + self.thinking.judge.margin)


def _draft_value(plan: Plan) -> float:
    return plan.draft


def _score(plan: Plan) -> float:
    return plan.score


def _horizon(game: State, seat: int) -> int:
    """The number of the seat's next turn."""
    turn = game.turn + 1
    mover = game.next_seat(game.turn_seat)
    while mover != seat and not game.seats[seat].out:
        mover = game.next_seat(mover)
        turn += 1
    return turn


def _mean_lead(plan: Plan, other: Plan) -> float:
    total = 0.0
    for deal in range(len(plan.values)):
        total += plan.values[deal] - other.values[deal]
    return total / max(len(plan.values), 1)


def _variance(plan: Plan, other: Plan) -> float:
    mean = _mean_lead(plan, other)
    total = NOISE
    for deal in range(len(plan.values)):
        gap = plan.values[deal] - other.values[deal] - mean
        total += gap * gap
    return total / len(plan.values)


def _agree_for_now(plans: list[Plan]) -> bool:
    """Whether each makes the leader's first move sooner or later, so that the choice among them can wait."""
    leader = plans[0]
    first = leader.line.moves[0]
    for plan in plans[1:]:
        if plan.line.moves[0].option is not first.option:
            is_reordering = sorted(plan.plays) == sorted(leader.plays)
            if not first.is_main or first.option.verb == PASS or is_reordering or leader.plays[0] not in plan.plays:
                return False
    return True


def _is_beaten(plan: Plan, leader: Plan) -> bool:
    """Whether more deals would hardly put it far enough ahead to matter."""
    count = len(plan.values)
    return count > 1 and _mean_lead(leader, plan) + TRIFLE > 2 * math.sqrt(_variance(leader, plan) / count)

"""A search over whole turns, and several deals.

First it drafts: on one deal, it tries moves and lets the rules of thumb finish the turn, and keeps the lines that end
best and differently. Then it races those lines on more deals, through the opponents' replies, and drops the laggards.
Every line meets the same deals, so that luck cancels out.
"""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.encounters.boards import encounter_for
from wowtcg.bots.search.candidates import candidates
from wowtcg.bots.search.dealing import likely_sample
from wowtcg.bots.search.judging import Judge
from wowtcg.bots.search.lines import MOST_STEPS, Move, fingerprint, has_reached, is_main, play_out
from wowtcg.bots.tactics import policy
from wowtcg.bots.valuation.clock import Clock
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules.priority import choose
from wowtcg.raids import BOSS_SEAT

DOUBT: Final = 0.008  # by how much a plan is expected to trail that of the rules of thumb
RAIDERS_MARGIN: Final = 0.03  # a raider's plan must lead by so much, since a round's look ahead misjudges a raid
FAITH: Final = 0.6  # the share of a lead in the draft that is expected to last
SURPRISE: Final = 0.003  # the variance of a plan's true lead, given its draft
NOISE: Final = 0.002  # the variance of one deal's verdict, before any has been seen
TRIFLE: Final = 0.004
REACH: Final = 5  # a line that leaves an opposing hero with so little health may be a move short of lethal
HUNT: Final = 400  # the further steps of drafting that this earns


class Effort:
    """A step is one decision made in a copy of the game."""

    def __init__(self, drafting: int, racing: int, breadth: int, finalists: int, turns: int) -> None:
        self.drafting: Final = drafting  # steps
        self.racing: Final = racing  # steps
        self.breadth: Final = breadth
        self.finalists: Final = finalists
        self.turns: Final = turns  # how many to look past the start of the seat's next one


class Fork:
    """A decision of the seat's on the drafting deal, and the moves that led there."""

    def __init__(self, game: State, line: list[Move]) -> None:
        self.game: Final = game
        self.line: Final = line


class Plan:
    def __init__(self, line: list[Move], draft: float, forks: list[Fork]) -> None:
        self.line = line
        self.draft: Final = draft  # its value at the end of the turn, on the drafting deal
        self.forks: Final = forks  # where it could have gone otherwise, and has not been tried
        self.values: Final[list[float]] = []  # one for each deal of the race
        self.score = 0.0


def _draft_value(plan: Plan) -> float:
    return plan.draft


def _score(plan: Plan) -> float:
    return plan.score


class Search:
    def __init__(self, game: State, seed: int, judge: Judge, effort: Effort, clock: Clock) -> None:
        decision = game.decision
        assert decision is not None
        self.real: Final = game
        self.seat: Final = decision.seat
        self.seed: Final = seed
        self.judge: Final = judge
        self.weight_sets: Final = judge.weight_sets
        self.effort: Final = effort
        self.clock: Final = clock
        self.margin: Final = RAIDERS_MARGIN if encounter_for(game).is_raid and decision.seat != BOSS_SEAT else 0.0
        self.spared: Final = _spared_boss(game, decision.seat, judge)
        self.steps = 0
        self.has_won = False  # on the drafting deal
        self.plans: Final[list[Plan]] = []
        self.endings: Final[dict[int, Plan]] = {}
        self.drafting = effort.drafting
        self.forked: Final[set[int]] = set()

    def answer(self) -> int:
        real = self.real
        decision = real.decision
        assert decision is not None
        places = candidates(real, self.weight_sets, self.effort.breadth, self.clock)
        if len(places) == 1:
            return places[0]
        self._draft()
        if not self.plans:
            return places[0]
        place = self._race(self._finalists()).line[0].place_in(real, decision)
        return place if place >= 0 else places[0]

    def _deal(self, number: int) -> State:
        """The same deals serve for a whole turn, so that a plan is not dropped halfway for mere noise."""
        self.steps += 8
        return likely_sample(
            self.real, self.seat, (self.seed << 27) + (self.real.turn << 15) + (self.seat << 12) + number
        )

    def _value(self, game: State) -> float:
        value = self.judge.value(game, self.seat)
        return value - self.judge.sparing_penalty(game, self.real.cards[self.spared]) if self.spared else value

    def _has_time(self, steps: int) -> bool:
        return self.steps < steps and not self.clock.has_run_out()

    # Drafting.

    def _draft(self) -> None:
        self._branch(Fork(self._deal(0), []), True)
        while self._has_time(self.drafting) and not self.has_won:
            best: Plan | None = None
            for plan in self.plans:
                if plan.forks and (best is None or plan.draft > best.draft):
                    best = plan
            if best is None:
                break
            fork = best.forks.pop(0)
            code = fingerprint(fork.game)
            if code not in self.forked:
                self.forked.add(code)
                self._branch(fork, True)

    def _branch(self, fork: Fork, with_details: bool) -> None:
        """Try each candidate and, with details, each candidate for the first choice that it brings."""
        decision = fork.game.decision
        assert decision is not None
        for place in candidates(fork.game, self.weight_sets, self.effort.breadth, self.clock):
            if self.clock.has_run_out() or (self.plans and self.steps >= self.drafting + self.effort.racing):
                break
            game = fork.game.clone()
            line = fork.line + [Move(game, decision.options[place])]
            choose(game, decision.options[place])
            self.steps += 2
            if with_details and self._reaches_detail(game):
                self._branch(Fork(game, line), False)
            else:
                self._finish(game, line)

    def _reaches_detail(self, game: State) -> bool:
        """Play on to the seat's next choice that is part of the move just made, if it has one."""
        while not has_reached(game, self.real.turn + 1) and not self.clock.has_run_out():
            decision = game.decision
            assert decision is not None
            if decision.seat == self.seat and decision.kind != asks.PRIORITY:
                return True
            if not game.chain or decision.kind != asks.PRIORITY:
                break
            choose(game, decision.options[self._quiet_answer(game)])
            self.steps += 1
        return False

    def _quiet_answer(self, game: State) -> int:
        """While drafting, opponents make no responses in the seat's turn: one deal's guesses would only mislead."""
        decision = game.decision
        assert decision is not None
        if decision.kind == asks.PRIORITY and game.turn_seat == self.seat and game.opposed(decision.seat, self.seat):
            return 0
        return policy.answer(game, self.weight_sets, self.clock)

    def _finish(self, game: State, line: list[Move]) -> None:
        forks: list[Fork] = []
        moves = line
        is_deep = self.steps < self.drafting
        for _ in range(MOST_STEPS):
            if self.clock.has_run_out():
                return
            if has_reached(game, self.real.turn + 1):
                break
            decision = game.decision
            assert decision is not None
            option = decision.options[self._quiet_answer(game)]
            if is_deep and decision.seat == self.seat and game.turn == self.real.turn:
                if is_main(game, decision):
                    forks.append(Fork(game.clone(), moves))
                    moves = moves + [Move(game, option)]
                elif decision.kind != asks.PRIORITY:
                    moves = moves + [Move(game, option)]
            choose(game, option)
            self.steps += 1
        code = fingerprint(game)
        if code in self.endings:
            self.endings[code].forks.extend(forks)  # another order passes through other positions
            return
        self.endings[code] = Plan(line, self._value(game), forks)
        self.plans.append(self.endings[code])
        if game.result is not None and self.seat in game.result.winners:
            self.has_won = True
        elif self.real.turn_seat == self.seat and not self.spared and _is_in_reach(game, self.seat):
            self.drafting = self.effort.drafting + HUNT

    def _finalists(self) -> list[Plan]:
        others = self.plans[1:]
        others.sort(key=_draft_value, reverse=True)
        return self.plans[:1] + others[: self.effort.finalists - 1]

    # Racing.

    def _horizon(self) -> int:
        """The turn at whose start lines are judged."""
        game = self.real
        turn = game.turn + 1
        seat = game.next_seat(game.turn_seat)
        while seat != self.seat and not game.seats[self.seat].out:
            seat = game.next_seat(seat)
            turn += 1
        return turn + self.effort.turns

    def _race(self, plans: list[Plan]) -> Plan:
        start = self.steps
        entrants = len(plans)
        horizon = self._horizon()
        deals = 0
        self._rank(plans)
        while not _begin_alike(plans) and self._has_time(start + self.effort.racing):
            deals += 1
            deal = self._deal(deals)
            for plan in plans:
                game = deal.clone()
                self.steps += 2 + play_out(game, self.seat, plan.line, horizon, self.weight_sets, self.clock)
                if self.clock.has_run_out():
                    return plans[0]
                plan.values.append(self._value(game) - (0.0 if plan is self.plans[0] else self.margin))
            self._rank(plans)
            spent = (self.steps - start) / self.effort.racing
            plans = _survivors(plans, max(2, round(entrants * (1.25 - 1.5 * spent))))
        return plans[0]

    def _rank(self, plans: list[Plan]) -> None:
        """A plan's lead over the first is what the drafts suggest, until the deals agree on something else."""
        first = plans[0]
        count = len(first.values)
        for plan in plans:
            belief = self._promise(plan) - self._promise(first)
            trust = SURPRISE / (SURPRISE + _variance(plan, first, count) / count) if count else 0.0
            plan.score = belief + trust * (_mean_lead(plan, first, count) - belief)
        plans.sort(key=_score, reverse=True)

    def _promise(self, plan: Plan) -> float:
        return FAITH * plan.draft - (0.0 if plan is self.plans[0] else DOUBT + self.margin)


def _spared_boss(game: State, seat: int, judge: Judge) -> int:
    """The id of a boss that this raider is leaving alive, or 0."""
    is_spared = seat != BOSS_SEAT and encounter_for(game).spares_the_boss(game, judge.weight_sets.raider)
    return game.hero(BOSS_SEAT).id if is_spared else 0


def _is_in_reach(game: State, seat: int) -> bool:
    heroes = [game.hero(other.index) for other in game.seats if not other.out and game.opposed(other.index, seat)]
    return any(not hero.became and 0 < health(game, hero) - hero.damage <= REACH for hero in heroes)


def _mean_lead(plan: Plan, other: Plan, count: int) -> float:
    total = 0.0
    for deal in range(count):
        total += plan.values[deal] - other.values[deal]
    return total / max(count, 1)


def _variance(plan: Plan, other: Plan, count: int) -> float:
    mean = _mean_lead(plan, other, count)
    total = NOISE
    for deal in range(count):
        gap = plan.values[deal] - other.values[deal] - mean
        total += gap * gap
    return total / count


def _begin_alike(plans: list[Plan]) -> bool:
    first = plans[0].line[0].option
    return all(plan.line[0].option is first for plan in plans)


def _survivors(plans: list[Plan], most: int) -> list[Plan]:
    leader = plans[0]
    return [leader] + [plan for plan in plans[1:most] if not _is_beaten(plan, leader)]


def _is_beaten(plan: Plan, leader: Plan) -> bool:
    """Whether more deals would hardly put it far enough ahead to matter."""
    count = len(plan.values)
    return count > 2 and _mean_lead(leader, plan, count) + TRIFLE > 2 * math.sqrt(
        _variance(leader, plan, count) / count
    )

"""Finds good ways to play the rest of a turn, on one deal.

It starts from the turn that the rules of thumb would play. At each decision along the best turn so far, it tries
every other move, and leaving out the move that was made, and lets the rules of thumb finish. So it sees what the
order of moves does, and spends nothing on orders that come to the same position.
"""

from __future__ import annotations

from typing import Final

from wowtcg.bots.search.candidates import candidates
from wowtcg.bots.search.lines import MOST_STEPS, NO_LINE, Line, Move, fingerprint, has_reached, is_main, usual_option
from wowtcg.bots.search.thinking import Plan, Thinking
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules.priority import choose

REACH: Final = 5  # A line that leaves an opposing hero with so little health may be a move short of lethal.
HUNT: Final = 300  # That earns so many further steps.
FATIGUE: Final = 0.004  # Each try at bettering a plan makes the next look this much less promising.
FIRST_MOVES: Final = 4  # The first moves are all tried, even if that takes so many budgets.


class Fork:
    """A decision of the seat's, and the line that led there."""

    def __init__(self, game: State, line: Line) -> None:
        self.game: Final = game
        self.line: Final = line


class Route:
    """A plan, and where it could still go otherwise."""

    def __init__(self, plan: Plan, forks: list[Fork]) -> None:
        self.plan: Final = plan
        self.forks: Final = forks
        self.promise = plan.draft


class Draft:
    def __init__(self, thinking: Thinking) -> None:
        self.thinking: Final = thinking
        self.seat: Final = thinking.seat
        self.turn: Final = thinking.real.turn
        self.start: Final = thinking.steps
        self.last_step = thinking.steps + thinking.effort.drafting
        self.has_won = False
        self.routes: Final[list[Route]] = []
        self.passed: Final[dict[int, Route]] = {}  # by the fingerprint of each position on the way, and of its ending
        self.forked: Final[set[int]] = set()

    def plans(self) -> list[Plan]:
        """The first is that of the rules of thumb. There are none if time ran out at once."""
        thinking = self.thinking
        self._branch(Fork(thinking.deal(0), NO_LINE), self.start + FIRST_MOVES * thinking.effort.drafting, True)
        while thinking.has_time(self.last_step) and not self.has_won:
            best: Route | None = None
            for route in self.routes:
                if route.forks and (best is None or route.promise > best.promise):
                    best = route
            if best is None:
                break
            fork = best.forks.pop(0)
            code = fingerprint(fork.game) + fork.line.code()
            if code not in self.forked:
                self.forked.add(code)
                best.promise -= FATIGUE
                self._branch(fork, self.last_step + thinking.effort.drafting // 2, True)
        return [route.plan for route in self.routes]

    def _branch(self, fork: Fork, last_step: int, with_details: bool) -> None:
        """Try each candidate and, with details, each candidate for the first choice that it brings."""
        thinking = self.thinking
        decision = fork.game.decision
        assert decision is not None
        usual = usual_option(fork.game, self.seat, fork.line, thinking.weight_sets, thinking.clock)
        self._try(fork.game, fork.line, usual, last_step, with_details)
        if is_main(fork.game, decision) and usual.verb != asks.PASS and usual.verb != asks.PLACE_UP:
            line = fork.line.forgoing(Move(fork.game, usual))
            instead = usual_option(fork.game, self.seat, line, thinking.weight_sets, thinking.clock)
            self._try(fork.game, line, instead, last_step, False)
        for option in candidates(fork.game, usual, thinking.weight_sets, thinking.effort.breadth, thinking.clock):
            if option is not usual and thinking.has_time(last_step):
                self._try(fork.game, fork.line, option, last_step, with_details)

    def _try(self, before: State, line: Line, option: Option, last_step: int, with_details: bool) -> None:
        game = before.clone()
        line = line.then(Move(game, option))
        choose(game, option)
        self.thinking.steps += 2
        if with_details and self._reaches_detail(game):
            self._branch(Fork(game, line), last_step, False)
        else:
            self._finish(game, line)

    def _reaches_detail(self, game: State) -> bool:
        """Play on to the seat's next choice that is part of the move just made, if it has one."""
        while not has_reached(game, self.turn + 1) and not self.thinking.clock.has_run_out():
            decision = game.decision
            assert decision is not None
            if decision.seat == self.seat and decision.kind != asks.PRIORITY:
                return True
            if not game.chain or decision.kind != asks.PRIORITY:
                break
            choose(game, self._quiet_option(game, NO_LINE))
            self.thinking.steps += 1
        return False

    def _quiet_option(self, game: State, line: Line) -> Option:
        """Opponents make no responses in the seat's turn, since one deal's guesses at them would only mislead."""
        decision = game.decision
        assert decision is not None
        if decision.kind == asks.PRIORITY and game.turn_seat == self.seat and game.opposed(decision.seat, self.seat):
            return decision.options[0]
        return usual_option(game, self.seat, line, self.thinking.weight_sets, self.thinking.clock)

    def _finish(self, game: State, line: Line) -> None:
        thinking = self.thinking
        forks: list[Fork] = []
        codes: list[int] = []
        so_far = line
        route: Route | None = None
        for _ in range(MOST_STEPS):
            if thinking.clock.has_run_out():
                return
            if has_reached(game, self.turn + 1):
                break
            decision = game.decision
            assert decision is not None
            is_own = decision.seat == self.seat and game.turn == self.turn
            is_fork = is_own and is_main(game, decision)
            if is_fork:
                code = fingerprint(game) + line.code()
                route = self.passed.get(code)
                if route is not None:
                    break
                codes.append(code)
                if thinking.steps < self.last_step + HUNT:
                    forks.append(Fork(game.clone(), so_far))
            option = self._quiet_option(game, line)
            if is_fork or (is_own and decision.kind != asks.PRIORITY):
                so_far = so_far.then(Move(game, option))
            choose(game, option)
            thinking.steps += 1
        if route is None:
            route = self._route_to(game, line, so_far)
        route.forks.extend(forks)
        for code in codes:
            self.passed[code] = route

    def _route_to(self, ending: State, line: Line, whole: Line) -> Route:
        thinking = self.thinking
        code = fingerprint(ending)
        route = self.passed.get(code)
        if route is None:
            route = self.passed[code] = Route(Plan(line, ending, thinking.value(ending), whole.plays()), [])
            self.routes.append(route)
            if ending.result is not None:
                self.has_won = self.has_won or self.seat in ending.result.winners
            elif thinking.real.turn_seat == self.seat and thinking.judge.wants_kill and _is_in_reach(ending, self.seat):
                self.last_step = self.start + thinking.effort.drafting + HUNT
        return route


def _is_in_reach(game: State, seat: int) -> bool:
    heroes = [game.hero(other.index) for other in game.seats if not other.out and game.opposed(other.index, seat)]
    return any(not hero.became and 0 < health(game, hero) - hero.damage <= REACH for hero in heroes)

"""What all the stages of one search share."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.judging.judge import Judge
from wowtcg.bots.search.dealing import likely_sample
from wowtcg.bots.search.lines import Line
from wowtcg.bots.valuation.clock import Clock
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model.state import State

DEALING_STEPS: Final = 6  # A deal takes as long as so many steps, and judging a position takes two.
JUDGING_STEPS: Final = 2


class Effort:
    """The first three are budgets of steps. A step is one decision made in a copy of the game."""

    def __init__(
        self, solving: int, drafting: int, racing: int, breadth: int, finalists: int, turns: int, carry: float
    ) -> None:
        self.solving: Final = solving
        self.drafting: Final = drafting
        self.racing: Final = racing
        self.breadth: Final = breadth  # how many targets, defenders or cards to place are tried
        self.finalists: Final = finalists
        self.turns: Final = turns  # how many to look past the start of the seat's next one
        self.carry: Final = carry  # the share of a play-out's value that each turn leaves to those after it


class Plan:
    def __init__(self, line: Line, ending: State, draft: float, plays: list[int]) -> None:
        self.line: Final = line
        self.ending: Final = ending  # the start of the next turn, on the drafting deal
        self.draft: Final = draft  # the value of that
        self.plays: Final = plays  # a code for each thing that the seat did on the way, in order
        self.values: Final[list[float]] = []  # one for each deal of the race
        self.score = 0.0


class Thinking:
    def __init__(
        self, game: State, seed: int, judge: Judge, weight_sets: WeightSets, effort: Effort, clock: Clock
    ) -> None:
        decision = game.decision
        assert decision is not None
        self.real: Final = game
        self.seat: Final = decision.seat
        self.seed: Final = seed
        self.judge: Final = judge
        self.weight_sets: Final = weight_sets
        self.effort: Final = effort
        self.clock: Final = clock
        self.steps = 0

    def deal(self, number: int) -> State:
        """The same deals serve for a whole turn, so that a plan is not dropped halfway for mere noise."""
        self.steps += DEALING_STEPS
        seed = (self.seed << 27) + (self.real.turn << 15) + (self.seat << 12) + number
        return likely_sample(self.real, self.seat, seed)

    def value(self, game: State) -> float:
        self.steps += JUDGING_STEPS
        return self.judge.value(game, self.seat)

    def has_time(self, last_step: int) -> bool:
        return self.steps < last_step and not self.clock.has_run_out()

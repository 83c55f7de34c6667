"""Rates and their intervals."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import Any, Final

RISK: Final = 0.05  # that an interval misses the true value

Json = dict[str, Any]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Difference(Estimate):
    @property
    def sign(self) -> int:
        """0 while the interval holds zero."""
        return (self.low > 0) - (self.high < 0)


def figures_of(estimate: Estimate | None) -> Json | None:
    return None if estimate is None else {name: round(value, 6) for name, value in vars(estimate).items()}


def _z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


@dataclass
class Rate:
    successes: int = 0
    trials: int = 0

    def add(self, success: bool) -> None:
        self.successes += success
        self.trials += 1

    def __add__(self, other: Rate) -> Rate:
        return Rate(self.successes + other.successes, self.trials + other.trials)

    def __sub__(self, other: Rate) -> Rate:
        return Rate(self.successes - other.successes, self.trials - other.trials)

    def estimate(self, risk: float = RISK) -> Estimate | None:
        """Wilson's score interval, which stays honest near 0 and 1."""
        if not self.trials:
            return None
        share, pull = self.successes / self.trials, _z(risk) ** 2 / self.trials
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return Estimate(share, max(0.0, centre - reach), min(1.0, centre + reach))

    def figures(self) -> Json | None:
        return figures_of(self.estimate())


def difference(one: Rate, other: Rate, risk: float = RISK) -> Difference | None:
    """Of two independent rates, with Newcombe's interval."""
    a, b = one.estimate(risk), other.estimate(risk)
    if a is None or b is None:
        return None
    gap = a.value - b.value
    return Difference(
        gap, gap - hypot(a.value - a.low, b.high - b.value), gap + hypot(a.high - a.value, b.value - b.low)
    )


@dataclass
class Pairs:
    """Trials run twice, before and after a change."""

    better: int = 0
    worse: int = 0
    trials: int = 0

    def add(self, before: int, after: int) -> None:
        self.better += after > before
        self.worse += after < before
        self.trials += 1

    def difference(self) -> Difference | None:
        """The share that went better less the share that went worse, with Bonett and Price's interval."""
        if not self.trials:
            return None
        padded = self.trials + 2
        up, down = (self.better + 1) / padded, (self.worse + 1) / padded
        reach = _z(RISK) * sqrt((up + down - (up - down) ** 2) / padded)
        gap = (self.better - self.worse) / self.trials
        return Difference(gap, max(-1.0, up - down - reach), min(1.0, up - down + reach))


def mean(counts: Counter[int]) -> float | None:
    return round(sum(value * count for value, count in counts.items()) / counts.total(), 3) if counts else None


def percentile(counts: Counter[int], share: float) -> int | None:
    """The least value that this share of all are at or below."""
    wanted, seen = share * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return None

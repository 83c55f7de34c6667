from collections import Counter
from random import Random

import pytest

from wowtcg.lab.statistics import Pairs, Rate, difference, mean, percentile


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(successes, trials, low, high):
    estimate = Rate(successes, trials).estimate()
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_difference_has_newcombes_interval():
    gap = difference(Rate(56, 70), Rate(48, 80))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert gap.sign == 1
    assert difference(Rate(48, 80), Rate(56, 70)).sign == -1
    assert difference(Rate(5, 10), Rate(6, 10)).sign == 0


def test_no_games_give_no_estimate():
    assert Rate().estimate() is difference(Rate(), Rate(1, 2)) is Pairs().difference() is None
    assert mean(Counter()) is percentile(Counter(), 0.5) is None


def test_the_interval_of_pairs_holds_the_truth_about_95_times_in_100():
    dice = Random(1)
    held = 0
    for _ in range(500):
        pairs = Pairs()
        for before, after in dice.choices([(0, 1), (1, 0), (1, 1)], [15, 5, 80], k=100):
            pairs.add(before, after)
        gap = pairs.difference()
        held += gap.low <= 0.10 <= gap.high
    assert 0.93 <= held / 500 <= 0.98


def test_lengths_are_summed_up_from_counts():
    turns = Counter({10: 2, 12: 1, 30: 2})
    assert (mean(turns), [percentile(turns, share) for share in (0, 0.5, 1)]) == (18.4, [10, 12, 30])

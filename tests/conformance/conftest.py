import pytest

from wowtcg.raids import all_raids

QUICK = {"duel": (0, 1), "raid": (1,)}  # A whole raid is slow, and practice against one boss is not.
LEAST = 12


def pytest_generate_tests(metafunc):
    """Each test runs for the duel and for every raid. Every other seed of a raid practises its next boss."""
    games = {"duel": 30} | {raid.spec.name: max(LEAST, 2 * len(raid.spec.bosses)) for raid in all_raids()}
    is_parametrized = any(mark.name == "parametrize" for mark in metafunc.definition.iter_markers())
    if "kind" not in metafunc.fixturenames or is_parametrized:
        return
    if "seed" not in metafunc.fixturenames:
        metafunc.parametrize("kind", games)
        return
    cases = [
        pytest.param(kind, seed, marks=[] if seed in QUICK.get(kind, QUICK["raid"]) else [pytest.mark.slow])
        for kind, seeds in games.items()
        for seed in range(seeds)
    ]
    metafunc.parametrize(("kind", "seed"), cases)

import pytest

QUICK = 2
THOROUGH = 30  # twice the number of bosses, since every other raid practises the next one


@pytest.fixture(params=["duel", "raid"])
def kind(request):
    return request.param


@pytest.fixture(
    params=[*range(QUICK), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(QUICK, THOROUGH))]
)
def seed(request):
    return request.param

import pytest

from wowtcg.testing import Scenario


@pytest.fixture
def duel():
    return Scenario.duel(rules="tournament")

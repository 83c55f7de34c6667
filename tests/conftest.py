import pytest
from hypothesis import settings

from wowtcg.testing import Scenario

# Seeded, and free of deadlines, so that a run's outcome depends neither on luck nor on the machine's load.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _data_folder(tmp_path_factory):
    """No test may touch a player's own decks and saves."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WOWTCG_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def duel():
    return Scenario.duel()


@pytest.fixture
def me(duel):
    return duel.players[0]


@pytest.fixture
def foe(duel):
    return duel.players[1]

import pytest
from support.raiding import against

from wowtcg.engine.model.dice import seeded


@pytest.fixture
def facing():
    """Gives the raid at a boss, against three raiders."""
    return lambda boss, **more: against(boss, raid="molten-core", **more)


@pytest.fixture
def raid(facing):
    return facing("Lucifron")


@pytest.fixture
def boss(raid):
    return raid.boss_player


@pytest.fixture
def load_die():
    """Makes the game's next roll this one."""

    def load(raid, roll):
        raid.game.state.dice = seeded(next(seed for seed in range(99) if seeded(seed).below(6) + 1 == roll))

    return load

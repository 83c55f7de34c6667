import pytest
from support.raiding import against


@pytest.fixture
def in_stage():
    """Gives the raid at a stage, against three raiders."""
    return lambda stage, **more: against(f"stage {stage}", raid="onyxia", **more)


@pytest.fixture
def raid(in_stage):
    return in_stage(2)


@pytest.fixture
def boss(raid):
    return raid.boss_player

import pytest
from support.raiding import against


@pytest.fixture
def chained():
    return against("chained", raid="magtheridon")


@pytest.fixture
def raid():
    """Against Unleashed Magtheridon, who has one Blood."""
    return against("unleashed", raid="magtheridon")


@pytest.fixture
def boss(raid):
    return raid.boss_player


@pytest.fixture
def bleed(boss):
    """Brings his Bloods up to so many."""

    def up_to(count):
        while boss.party.count("Magtheridon's Blood") < count:
            boss.put("Magtheridon's Blood")

    return up_to

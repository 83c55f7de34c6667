import pytest
from support.raiding import against

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.rules import zones
from wowtcg.testing.pieces import Piece
from wowtcg.text import find_definition


@pytest.fixture
def facing():
    """Gives the raid at a boss, against three raiders."""
    return lambda boss, *heroes, **more: against(boss, *heroes, raid="black-temple", **more)


@pytest.fixture
def raid(facing):
    """Mother Shahraz does nothing unless she is in a fight."""
    return facing("Shahraz")


@pytest.fixture
def boss(raid):
    return raid.boss_player


@pytest.fixture
def lay():
    """Gives a way to put the card with a number face down among the Boss's resources."""

    def face_down(raid, number):
        card = raid.stack_event(find_definition(f"BKT-{number}")).card
        state = raid.game.state
        resource = zones.put_into_play(state, card, 0, NOBODY, as_resource=True, face_down=True)
        resource.known = 0
        raid.refresh()
        return Piece(state, resource)

    return face_down

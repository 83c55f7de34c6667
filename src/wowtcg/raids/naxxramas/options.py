"""Heroic mode (items 47 and 48)."""

from typing import Final

from wowtcg.engine.model.state import State
from wowtcg.message import Message
from wowtcg.raids.base import progress
from wowtcg.raids.base.spec import RaidOption

HEROIC: Final = RaidOption(
    "heroic",
    Message("Heroic"),
    Message("At most three raiders, one of each card, and the dead stay dead."),
    most_raiders=3,
    singleton=True,
)


def is_heroic(game: State) -> bool:
    return progress.has_option(game, HEROIC.name)

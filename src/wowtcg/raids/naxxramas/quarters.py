"""The powers that all four quarters have."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.tree.power import Power
from wowtcg.powers import (
    ACTIVATE,
    IN_YOUR_GRAVEYARD,
    YOUR_TURN,
    all_of,
    as_,
    choose,
    is_turned,
    named,
    power,
    say,
    there_is,
    to_hand,
)

# It does not use the chain, which the reset that may follow would wipe.
TAUNT: Final = as_(is_turned(), say())


def fetches(ability: str) -> Power:
    """It is offered only with something to fetch, so that the Boss is not stopped for nothing."""
    buried = named(ability) & IN_YOUR_GRAVEYARD
    return power(ACTIVATE, effect=to_hand(choose(buried)), only=all_of(YOUR_TURN, there_is(buried)))

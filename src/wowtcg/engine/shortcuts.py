"""What the hottest questions need not look at. Each flag may only spare work whose outcome is certain.

A flag is worked out afresh whenever a modifier on one of its topics comes or goes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.power import Granting

if TYPE_CHECKING:
    from wowtcg.engine.state import State

# A card may be played or used at an odd time or place.
PERMITTING: Final = [
    topics.IS_INSTANT,
    topics.MAY_PLAY,
    topics.MAY_PLAY_FREE,
    topics.ALTERNATE_COST,
    topics.MAY_PLACE,
    topics.MAY_PLACE_DOWN,
    topics.MAY_COMPLETE,
    topics.MAY_USE,
    topics.FAR_POWERS,
]
# What a player can afford or use may change though they gain nothing.
SHIFTING: Final = [
    *PERMITTING,
    topics.PLAY_COST,
    topics.QUEST_COST,
    topics.POWER_COST,
    topics.PAYMENTS,
    topics.SHARED_POWERS,
    topics.PAYS_AS_RESOURCE,
    topics.CANT_EXHAUST,
    topics.MAY_ACTIVATE_AT_ONCE,
    topics.LOSES_INSTANT,
    topics.SILENCE,
    topics.KINDS,
]
# Any event may change the outcome of the pre-priority checks.
VOLATILE: Final = [
    topics.HEALTH,
    topics.KINDS,
    topics.CONTROLLER,
    topics.FACE,
    topics.SHOWS_HAND,
    topics.SHOWS_TOP,
    topics.SEES_TOP,
    topics.CANT_LEAVE_PLAY,
    topics.CANT_BE_DESTROYED,
    topics.CANT_DIE_OF_DAMAGE,
    topics.WOULD_MOVE,
]
# Otherwise, these events can't.
HARMLESS: Final = [
    topics.TURN_BEGAN,
    topics.READY_STEP,
    topics.TURN_STARTED,
    topics.TURN_ENDING,
    topics.DREW,
    topics.PLAYED,
    topics.PLACED,
    topics.USED,
    topics.TRIGGERED,
    topics.TARGETED,
    topics.EXHAUSTED,
    topics.READIED,
    topics.PROPOSED,
    topics.ATTACKED,
    topics.PROTECTED,
    topics.DEFENDED,
    topics.ENTERED_COMBAT,
    topics.STRUCK,
    topics.COMBAT_ENDED,
]


def _table(listed: list[int]) -> list[bool]:
    return [topic in listed for topic in range(len(topics.NAMES))]


IS_SURVEYED: Final = _table([topics.GRANTS, *SHIFTING, *VOLATILE])
IS_HARMLESS: Final = _table(HARMLESS)
NONE_GIVEN: Final = _table([])


def _any_watched(game: State, listed: list[int]) -> bool:
    return any(game.given[topic] or len(game.index[topic]) > 0 for topic in listed)


def survey(game: State) -> None:
    given = NONE_GIVEN
    for grant in game.index[topics.GRANTS]:
        modifier = grant.modifier
        assert isinstance(modifier, Granting)
        given = given.copy()
        for topic in modifier.topics_given():
            given[topic] = True
    game.given = given
    game.granting = given is not NONE_GIVEN
    game.permitting = _any_watched(game, PERMITTING)
    game.shifting = _any_watched(game, SHIFTING)
    game.volatile = _any_watched(game, VOLATILE)

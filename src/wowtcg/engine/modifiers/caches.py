"""What the hottest questions need not look at. Each flag may only spare work whose outcome is certain.

A flag is worked out afresh whenever a modifier on one of its topics comes or goes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from wowtcg.engine.modifiers import topics
from wowtcg.engine.tree.power import Granting

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

# A player may play or use what is not among their own cards' printed powers.
PERMISSIONS: Final = [
    topics.MAY_PLAY,
    topics.MAY_PLACE,
    topics.MAY_PLACE_DOWN,
    topics.MAY_COMPLETE,
    topics.MAY_USE,
    topics.FAR_POWERS,
    topics.PAYMENTS,
    topics.SHARED_POWERS,
]
# What a glance at a card would rule out may be allowed after all.
PLAY_MODIFIERS: Final = [
    topics.IS_INSTANT,
    topics.LOSES_INSTANT,
    topics.MAY_PLAY_FREE,
    topics.ALTERNATE_COST,
    topics.PAYS_AS_RESOURCE,
    topics.MAY_ACTIVATE_AT_ONCE,
    topics.KINDS,
]
# A price, or the funds to pay it with, may not be as they look.
COST_MODIFIERS: Final = [
    topics.PLAY_COST,
    topics.QUEST_COST,
    topics.POWER_COST,
    topics.PAYS_AS_RESOURCE,
    topics.CANT_EXHAUST,
]
# Any event may change the outcome of the pre-priority checks.
CHECK_MODIFIERS: Final = [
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


IS_SURVEYED: Final = _table([topics.GRANTS, *PERMISSIONS, *PLAY_MODIFIERS, *COST_MODIFIERS, *CHECK_MODIFIERS])
IS_HARMLESS: Final = _table(HARMLESS)
NONE_GIVEN: Final = _table([])


def may_be_watched(game: State, topic: i64) -> bool:
    """If not, nothing will be on the topic until a modifier comes."""
    return len(game.index[topic]) > 0 or (game.has_granted_powers and game.granted_topics[topic])


def _any_watched(game: State, listed: list[int]) -> bool:
    return any(may_be_watched(game, topic) for topic in listed)


def survey(game: State) -> None:
    given = NONE_GIVEN
    for grant in game.index[topics.GRANTS]:
        modifier = grant.modifier
        assert isinstance(modifier, Granting)
        given = given.copy()
        for topic in modifier.topics_given(game, grant):
            given[topic] = True
    game.granted_topics = given
    game.has_granted_powers = given is not NONE_GIVEN
    game.has_permissions = _any_watched(game, PERMISSIONS)
    game.has_play_modifiers = _any_watched(game, PLAY_MODIFIERS)
    game.has_cost_modifiers = _any_watched(game, COST_MODIFIERS)
    game.has_check_modifiers = _any_watched(game, CHECK_MODIFIERS)
    for seat in game.seats:
        seat.has_no_response = False

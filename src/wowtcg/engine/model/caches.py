"""All that the engine remembers only to save work. A cache may spare only work whose outcome is certain.

- `State.survey` says which of the hottest questions no modifier bears on.
- `State.checks_are_settled` says that a harmless event calls for no wave of pre-priority checks.
- `Seat.has_no_response` says that the seat has nothing to play at instant speed. Clones recompute it.

After `bypass`, a game uses none of them, and must play on just as it would have. The tests hold it to that.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.tree.power import Granting

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

_IS_SURVEYED: Final = topics.table(
    [topics.GRANTS, *topics.PERMISSIONS, *topics.PLAY_MODIFIERS, *topics.COST_MODIFIERS, *topics.CHECK_MODIFIERS]
)
_IS_HARMLESS: Final = topics.table(topics.HARMLESS_EVENTS)
_NONE_GRANTED: Final = topics.table([])


@mypyc_attr(acyclic=True)
class Survey:
    """What may be in force, by the groups of `topics`. Copies of a game share it, so it is never changed."""

    def __init__(self, granted: list[bool], permissions: bool, plays: bool, costs: bool, checks: bool) -> None:
        self.granted: Final = granted  # by topic, whether a power that a card was given may watch it
        self.has_granted_powers: Final = granted is not _NONE_GRANTED
        self.has_permissions: Final = permissions
        self.has_play_modifiers: Final = plays
        self.has_cost_modifiers: Final = costs
        self.has_check_modifiers: Final = checks


NOTHING_IN_FORCE: Final = Survey(_NONE_GRANTED, False, False, False, False)
_REFERENCE: Final = Survey([True] * len(topics.NAMES), True, True, True, True)


def bypass(game: State) -> None:
    """Put the game and its later clones in the reference mode, which assumes anything may be in force."""
    game.survey = _REFERENCE
    game.checks_are_settled = False
    forget_responses(game)


def is_bypassed(game: State) -> bool:
    """If so, the checks also run before every priority, whether or not anything has asked for them."""
    return game.survey is _REFERENCE


def may_be_watched(game: State, topic: i64) -> bool:
    """If not, nothing will be on the topic until a modifier comes."""
    return len(game.index[topic]) > 0 or game.survey.granted[topic]


def _any_watched(game: State, granted: list[bool], group: list[int]) -> bool:
    return any(granted[topic] or len(game.index[topic]) > 0 for topic in group)


def refresh(game: State) -> None:
    """Survey the modifiers afresh."""
    if is_bypassed(game):
        return
    granted = _NONE_GRANTED.copy() if game.index[topics.GRANTS] else _NONE_GRANTED
    for grant in game.index[topics.GRANTS]:
        modifier = grant.modifier
        assert isinstance(modifier, Granting)
        for topic in modifier.topics_given(game, grant):
            granted[topic] = True
    game.survey = Survey(
        granted,
        _any_watched(game, granted, topics.PERMISSIONS),
        _any_watched(game, granted, topics.PLAY_MODIFIERS),
        _any_watched(game, granted, topics.COST_MODIFIERS),
        _any_watched(game, granted, topics.CHECK_MODIFIERS),
    )
    forget_responses(game)


def modifiers_changed(game: State, topic: int) -> None:
    if _IS_SURVEYED[topic]:
        refresh(game)


def settle_checks(game: State) -> None:
    """As a wave of checks begins, note whether its outcome hangs on any condition."""
    game.checks_are_settled = not (
        game.survey.has_check_modifiers
        or any(seat.deck_face_up for seat in game.seats)
        or any(active.remains is not None for active in game.lasting)
    )


def calls_for_checks(game: State, event_topic: int) -> bool:
    return not (game.checks_are_settled and _IS_HARMLESS[event_topic])


def seat_gained(game: State, seat: int) -> None:
    """Call this when a seat gains what it might respond with: a card, a power, a ready card, or the turn."""
    game.seats[seat].has_no_response = False


def forget_responses(game: State) -> None:
    for seat in game.seats:
        seat.has_no_response = False

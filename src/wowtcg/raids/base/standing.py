"""How far a raid has come: all of it public."""

from __future__ import annotations

from typing import Final, NamedTuple

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import names
from wowtcg.raids.base import pile, progress
from wowtcg.raids.naxxramas import sides
from wowtcg.raids.naxxramas.places import BOSSES_BY_NUMBER, PLACES, PLACES_BY_NUMBER, QUARTERS
from wowtcg.raids.naxxramas.printing import Place

MAP: Final = [(place.name, place.card.key, [boss.key for boss in place.bosses]) for place in PLACES]


class Standing(NamedTuple):
    """`route` is the places entered so far, in order. `boss` is None while the leader is choosing the way."""

    route: list[Place]
    cleared: list[Place]
    boss: Definition | None
    met: list[Definition]
    defeated: list[Definition]
    leader: int


def standing_of(game: State) -> Standing:
    boss = progress.current_boss(game)
    return Standing(
        [PLACES_BY_NUMBER[number] for number in game.recall(progress.ROUTE)],
        [PLACES_BY_NUMBER[number] for number in game.recall(progress.CLEARED)],
        boss.definition if boss.id else None,
        [BOSSES_BY_NUMBER[number] for number in game.recall(progress.MET)],
        [BOSSES_BY_NUMBER[number] for number in game.recall(progress.DEFEATED)],
        progress.leader(game),
    )


def _sides(game: State) -> list[list[str]] | None:
    if not sides.is_divided(game):
        return None
    return [[] if seat.out else names(sides.seat_sides(game, seat.index), sides.SIDE_NAMES) for seat in game.seats]


def _returning(game: State, now: Standing) -> list[int]:
    """The fallen raiders whom another quarter would bring back."""
    is_last_reset = len(now.route) == len(QUARTERS) or any(place not in QUARTERS for place in now.route)
    if is_last_reset or progress.is_heroic(game) or progress.is_practice(game):
        return []
    return [seat.index for seat in game.seats if seat.out and seat.index not in game.recall(progress.CONCEDED)]


def standing_view(game: State) -> dict[str, object]:
    now = standing_of(game)
    return {
        "leader": now.leader,
        "heroic": progress.is_heroic(game),
        "practice": progress.is_practice(game),
        "places": [{"name": name, "card": card, "bosses": list(bosses)} for name, card, bosses in MAP],
        "plan": [PLACES_BY_NUMBER[number].name for number in game.recall(progress.PLAN)],
        "route": [place.name for place in now.route],
        "cleared": [place.name for place in now.cleared],
        "place": now.route[-1].name if now.route else None,
        "boss": None if now.boss is None else now.boss.key,
        "met": [boss.key for boss in now.met],
        "defeated": [boss.key for boss in now.defeated],
        "sides": _sides(game),
        "tokens": [
            {"card": token.key, "left": pile.left(game, token), "copies": pile.copies(token)}
            for token in pile.current_retinue(game).tokens()
        ],
        "returning": _returning(game, now),
        "conceded": list(game.recall(progress.CONCEDED)),
    }

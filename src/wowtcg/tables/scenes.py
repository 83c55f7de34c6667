"""What a replay shows: the table with every hand open, stored as what changed since the scene before.

A change is a path and a value. A path leads through keys and places, and may end in a slice, as [start, stop].
"""

from __future__ import annotations

from typing import Any

from wowtcg.engine.view import glimpse
from wowtcg.game import Game
from wowtcg.tables.model import Json


def open_hand(view: Json, game: Game, seat: int) -> None:
    view["seats"][seat]["hand"] = [glimpse(card, seat) for card in game.state.seats[seat].hand]


def scene_of(game: Game) -> Json:
    scene = game.view(None)
    for seat in range(game.seats):
        open_hand(scene, game, seat)
        for resource in scene["seats"][seat]["resources"]:
            resource.update(glimpse(game.state.cards[resource["id"]], seat))
    return scene


def changes(old: Any, new: Any, path: tuple[Any, ...] = ()) -> list[Any]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return [change for key in new for change in changes(old[key], new[key], (*path, key))]
    if not (isinstance(old, list) and isinstance(new, list)):
        return [[path, new]]
    if len(old) == len(new):
        return [change for place in range(len(new)) for change in changes(old[place], new[place], (*path, place))]
    shorter = min(len(old), len(new))
    head = next((place for place in range(shorter) if old[place] != new[place]), shorter)
    tail = next((place for place in range(shorter - head) if old[~place] != new[~place]), shorter - head)
    return [[(*path, (head, len(old) - tail)), new[head : len(new) - tail]]]


def changed(old: Any, path: list[Any], value: Any) -> Any:
    """A copy with one change, which shares all the rest."""
    if not path:
        return value
    new = old.copy()
    if isinstance(path[0], (list, tuple)):
        new[slice(*path[0])] = value
    else:
        new[path[0]] = changed(old[path[0]], path[1:], value)
    return new

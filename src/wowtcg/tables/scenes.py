"""What a replay shows: the table with every hand open, stored as what changed since the scene before.

A change is a path and a value. A path leads through keys and places, and may end in a slice, as [start, stop].
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final

from wowtcg.engine.terms import SPECTATOR
from wowtcg.engine.view import board, glimpse, view
from wowtcg.game import Game
from wowtcg.tables.model import Json


def open_hand(shown: Json, game: Game, seat: int) -> None:
    shown["seats"][seat]["hand"] = [glimpse(card, seat) for card in game.state.seats[seat].hand]


class Views:
    """Of one moment of a game, for any number of viewers."""

    def __init__(self, game: Game) -> None:
        self.game: Final = game

    @cached_property
    def _board(self) -> dict[int, Json]:
        return board(self.game.state)

    def of(self, seat: int | None, open_hands: Iterable[int] = ()) -> Json:
        shown = view(self.game.state, SPECTATOR if seat is None else seat, self._board)
        for other in open_hands:
            open_hand(shown, self.game, other)
        return shown

    def scene(self) -> Json:
        scene = self.of(None, range(self.game.seats))
        for seat in scene["seats"]:
            for resource in seat["resources"]:
                resource.update(glimpse(self.game.state.cards[resource["id"]], seat["seat"]))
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

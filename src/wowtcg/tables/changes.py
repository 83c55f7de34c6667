"""One view as what has changed since another, which is how a replay is stored and a browser is kept up to date.

A change is a path and a value. A path leads through keys and places, and may end in a slice, as [start, stop].
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

from wowtcg.message import Message
from wowtcg.tables.errors import OverLimit

Path = tuple[Any, ...]

LONGEST_LIST: Final = 5000  # each change copies the lists on its path, so a long one would make a replay crawl


def changes(old: Any, new: Any) -> list[Any]:
    found: list[Any] = []
    if old != new:
        _gather(old, new, (), found)
    return found


def _gather(old: Any, new: Any, path: Path, found: list[Any]) -> None:
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        for key, value in new.items():
            if old[key] != value:
                _gather(old[key], value, (*path, key), found)
    elif type(old) is not list or type(new) is not list:
        found.append([path, new])
    elif len(old) == len(new):
        for place, value in enumerate(new):
            if old[place] != value:
                _gather(old[place], value, (*path, place), found)
    else:
        shorter = min(len(old), len(new))
        head = next((place for place in range(shorter) if old[place] != new[place]), shorter)
        tail = next((place for place in range(shorter - head) if old[~place] != new[~place]), shorter - head)
        found.append([(*path, (head, len(old) - tail)), new[head : len(new) - tail]])


def changed(old: Any, found: Iterable[Any]) -> Any:
    """A copy with the changes made, which shares all the rest."""
    for path, value in found:
        old = _with(old, path, value)
    return old


def _with(old: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    if len(old) > LONGEST_LIST:
        raise OverLimit(Message("a list in a scene has more than {most} items", most=LONGEST_LIST))
    new = old.copy()
    if isinstance(path[0], (list, tuple)):
        new[slice(*path[0])] = value
    else:
        new[path[0]] = _with(old[path[0]], path[1:], value)
    return new

"""What a table's `state` message and a replay's frame have in common."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from pydantic_core import from_json, to_json

from wowtcg.tables import SetUp, match
from wowtcg.tables.model import Json
from wowtcg.tables.steps import Step
from wowtcg.tables.titles import title_of
from wowtcg.text import Language
from wowtcg.web.faces import spans
from wowtcg.web.wording import worded

NOTHING_ALLOWED: Final = dict.fromkeys(("cancel", "undo", "undo_turn", "retry", "retry_quarter", "concede"), False)


def state_message(number: int, step: Step, setup: SetUp, log: list[Json]) -> Json:
    """As for someone who only watches. It has no view or faces yet."""
    moved = step.kind in ("answer", "concede", "skip")
    return {
        "type": "state",
        "state": number,
        "latest": False,
        "seat": None,
        "prompt": None,
        "can": NOTHING_ALLOWED,
        "passing": None,
        "reset": False,
        "actor": step.seat if moved else None,
        "by": step.by if moved else None,
        "score": score(step) if setup.match else None,
        "undo_to": None,
        "follows": False,
        "earlier": None,
        "log": log,
    }


def score(step: Step) -> Json:
    return {"game": len(step.results) + (not step.over), "wins": match.wins(step.results)}


def worded_log(step: Step, entries: list[Json], setup: SetUp, language: Language, names: list[str]) -> list[Json]:
    """A step's entries with their lines, after the step's title if it has one."""
    log = [_with_line(to_json(entry), language, tuple(names)) for entry in entries]
    if (title := title_of(step, setup)) is None:
        return log
    blank = {"turn": step.turn, "card": None, "other": None, "amount": 0, "word": ""}
    return [{**blank, "event": "title", "line": [{"text": language.say(title)}]}, *log]


@lru_cache(maxsize=256)  # the people at a table read most entries alike
def _with_line(written: bytes, language: Language, names: tuple[str, ...]) -> Json:
    entry = from_json(written)
    return {**entry, "line": spans(worded(None, language.log_spans, entry, names))}

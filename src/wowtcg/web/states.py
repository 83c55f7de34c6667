"""The `state` message, which a table and a replay share."""

from __future__ import annotations

import logging
from typing import Final

from wowtcg.tables.model import Json
from wowtcg.tables.steps import Step
from wowtcg.text import Language
from wowtcg.web.faces import FaceBook, spans

NOTHING_ALLOWED: Final = dict.fromkeys(("cancel", "undo", "undo_turn", "retry", "concede"), False)
AS_A_REPLAY: Final = {
    "state": 0,
    "latest": False,
    "seat": None,
    "prompt": None,
    "can": NOTHING_ALLOWED,
    "passing": None,
    "reset": False,
}

logger = logging.getLogger(__name__)


def state_message(view: Json, log: list[Json], step: Step, faces: FaceBook, names: list[str], **live: object) -> Json:
    moved = step.deed in ("answer", "concede", "skip")
    pending = view.get("decision")
    message = {
        "type": "state",
        **AS_A_REPLAY,
        **live,
        "actor": step.seat if moved else None,
        "by": step.by if moved else None,
        "view": {**view, "decision": pending and {key: pending[key] for key in pending if key != "options"}},
        "log": [{**entry, "line": _line(entry, faces.language, names)} for entry in log],
    }
    return {**message, "faces": faces.new_in(message)}


def _line(entry: Json, language: Language, names: list[str]) -> list[Json]:
    try:
        return spans(language.log_spans(entry, names))
    except (LookupError, TypeError, ValueError, AttributeError):  # an entry from another version's file
        logger.warning("No line for the log entry %.200r", entry, exc_info=True)
        return []

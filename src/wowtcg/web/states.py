"""The `state` message, which a table and a replay share."""

from __future__ import annotations

from typing import Final

from wowtcg.tables.model import Json
from wowtcg.tables.steps import Step
from wowtcg.web.faces import FaceBook, spans
from wowtcg.web.wording import worded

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
        "log": [{**entry, "line": spans(worded(None, faces.language.log_spans, entry, names))} for entry in log],
    }
    return {**message, "faces": faces.new_in(message)}

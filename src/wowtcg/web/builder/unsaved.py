"""Copies of the host's unsaved edits. A browser keeps its own apart for each port, and the server's port can change."""

from __future__ import annotations

import json
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wowtcg.data_folder import data_folder
from wowtcg.decks.files import remove, write_whole
from wowtcg.tables.model import Json

router = APIRouter(prefix="/api/drafts")

_turn: Final = threading.Lock()  # Windows replaces no file that is being read.


class Unsaved(BaseModel):
    """`draft` is the page's own JSON, or null once the edit is saved or thrown away."""

    id: str = Field(max_length=1100)
    draft: Json | None


def _folder() -> Path:
    return data_folder() / "drafts"


@router.get("")
def unsaved_edits() -> Json:
    drafts = {}
    with _turn:
        for path in _folder().glob("*.json"):
            with suppress(OSError, ValueError):  # A damaged file is left as it is.
                unsaved = Unsaved.model_validate(json.loads(path.read_bytes()))
                drafts[unsaved.id] = unsaved.draft
    return {"drafts": drafts}


@router.put("")
def keep_edit(unsaved: Unsaved) -> Json:
    path = _folder() / f"{sha256(unsaved.id.encode(errors='replace')).hexdigest()[:32]}.json"
    with _turn:
        if unsaved.draft is not None:
            write_whole(path, json.dumps(unsaved.model_dump()).encode())
        elif path.exists():
            remove(path)
    return {}

"""Changing a deck's file, so that a crash leaves the old one or the new one, never half of either."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

from wowtcg.decks.errors import UnwritableDeck
from wowtcg.message import Message


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UnwritableDeck(
            Message("{path} can't be written: {cause}.", path=str(path), cause=error.strerror)
        ) from error


def remove(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise UnwritableDeck(
            Message("{path} can't be removed: {cause}.", path=str(path), cause=error.strerror)
        ) from error

"""The database of events and adventures, beside that of the tables. Each is one document, replaced whole."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, TypeVar

from pydantic import Field, ValidationError

from wowtcg.errors import BadSave
from wowtcg.message import Message
from wowtcg.tables import NoSuchTable, Store
from wowtcg.tables.model import Model, cause_of
from wowtcg.tables.store import DURABLE, IN_MEMORY, new_id, reporting_storage, too_new

FORMAT: Final = 1
SCHEMA: Final = f"""
{DURABLE}
CREATE TABLE IF NOT EXISTS documents (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, updated REAL NOT NULL, data TEXT NOT NULL
);
PRAGMA user_version = {FORMAT};
"""


class Document(Model):
    id: str = Field(default_factory=new_id)
    began: int = Field(default_factory=lambda: int(time.time()))

    def dumps(self) -> str:
        """Every field is written, since some defaults differ each time."""
        return self.model_dump_json()


D = TypeVar("D", bound=Document)


class EventStore:
    """The file is made when it is first needed, so a fault in it can't keep anyone from a plain game."""

    def __init__(self, tables: Store) -> None:
        self.path: Final = tables.path if tables.path == Path(IN_MEMORY) else tables.path.with_name("events.sqlite")
        self._db: sqlite3.Connection | None = None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with reporting_storage(self.path):
            if self._db is None:
                db = sqlite3.connect(self.path, timeout=2, check_same_thread=False)
                if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    db.close()
                    raise too_new(self.path)
                db.executescript(SCHEMA)
                self._db = db
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db

    def close(self) -> None:
        if self._db is not None:
            self._db.close()

    def add(self, document: Document) -> None:
        with self._transaction() as db:
            _write(db, document)

    def get(self, kind: type[D], id: str) -> D:
        with self._transaction() as db:
            return _read(db, kind, id)

    @contextmanager
    def changing(self, kind: type[D], id: str) -> Iterator[D]:
        """All or nothing, and on the disk when the block ends. No other program writes meanwhile."""
        with self._transaction() as db:
            document = _read(db, kind, id)
            before = document.dumps()
            yield document
            if document.dumps() != before:
                _write(db, document)

    def ids(self, kind: type[Document]) -> list[str]:
        """The latest first."""
        with self._transaction() as db:
            rows = db.execute("SELECT id FROM documents WHERE kind = ? ORDER BY updated DESC", (kind.__name__,))
            return [id for (id,) in rows]

    def delete(self, id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM documents WHERE id = ?", (id,))


def _write(db: sqlite3.Connection, document: Document) -> None:
    row = (document.id, type(document).__name__, time.time(), document.dumps())
    db.execute("REPLACE INTO documents VALUES (?, ?, ?, ?)", row)


def _read(db: sqlite3.Connection, kind: type[D], id: str) -> D:
    row = db.execute(
        "SELECT CAST(data AS BLOB) FROM documents WHERE id = ? AND kind = ?", (id, kind.__name__)
    ).fetchone()
    if row is None:
        raise no_such_link()
    try:
        return kind.model_validate_json(row[0])
    except ValidationError as error:
        raise BadSave.damaged(cause_of(error)) from error


def no_such_link() -> NoSuchTable:
    return NoSuchTable(Message("This link leads to no event or adventure. It may have been deleted or replaced."))

"""The database of tables. A change is one transaction, which is on the disk before it is confirmed."""

from __future__ import annotations

import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pydantic import Field

from wowtcg.data_folder import data_folder
from wowtcg.errors import BadSave
from wowtcg.message import Message
from wowtcg.tables.errors import NoSuchTable, Stale, StorageError
from wowtcg.tables.model import Model
from wowtcg.tables.participants import Participants
from wowtcg.tables.steps import Step, StoredSteps, reporting_damage

FORMAT: Final = 1
# `companies` holds the participants of each table.
# On macOS, a write that was synced without `fullfsync` may still be in the drive's own cache.
DURABLE: Final = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
SCHEMA: Final = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, state INTEGER NOT NULL, turn INTEGER NOT NULL,
    finished INTEGER NOT NULL, retried INTEGER NOT NULL, updated REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS companies (id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, company TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (
    key TEXT PRIMARY KEY, id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, person INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS links_of_table ON links (id);
CREATE TABLE IF NOT EXISTS steps (
    id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, place INTEGER NOT NULL, step TEXT NOT NULL,
    scene TEXT NOT NULL, PRIMARY KEY (id, place)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
HEADINGS: Final = """
SELECT id, revision, state, updated, finished, CAST(company AS BLOB),
    (SELECT CAST(step AS BLOB) FROM steps WHERE steps.id = tables.id ORDER BY place DESC LIMIT 1)
FROM tables LEFT JOIN companies USING (id)
"""
REAL_FILE: Final = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
FINISHED_LISTED: Final = 200
IN_MEMORY: Final = ":memory:"


class Heading(Model):
    """All of a table but its earlier steps. `revision` counts every change, and `state` those to the game."""

    id: str
    revision: int
    state: int
    updated: float = Field(ge=0, lt=2**32)
    finished: bool
    participants: Participants
    last: Step


@dataclass(frozen=True)
class Listing:
    headings: list[Heading]
    damaged: list[str]  # the ids of tables that can't be read


class Store:
    """By default the user's own. With the path ":memory:", nothing is kept."""

    def __init__(self, path: Path | str | None = None) -> None:
        self.path: Final = Path(path or data_folder() / "tables.sqlite")
        with reporting_storage(self.path, opening=True):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A server opens it in one thread and then uses it in another, but never in two at once.
            self.db: Final = sqlite3.connect(self.path, timeout=2, check_same_thread=False)
            # SQLite follows a symbolic link, and keeps its log beside the real file.
            self._file: Final[str] = os.fsdecode(self.db.execute(REAL_FILE).fetchone()[0])
            # Text that is not UTF-8 must spoil only its own row, and not the query that lists every table.
            self.db.text_factory = lambda text: text.decode(errors="replace")
            (version,) = self.db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                self.db.close()
                raise too_new(self.path)
            self._free_deleted_space()
            self.db.executescript(f"{DURABLE} PRAGMA foreign_keys = ON;")
            if version < FORMAT:
                self.db.executescript(SCHEMA)

    def _free_deleted_space(self) -> None:
        """A database that was made without this setting has to be rebuilt once. If it can't be now, it still works."""
        if self.db.execute("PRAGMA auto_vacuum").fetchone() == (0,):
            with suppress(sqlite3.OperationalError):
                self.db.executescript("PRAGMA auto_vacuum = FULL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        self.db.close()

    @property
    def changes(self) -> int:
        """It goes up with every write."""
        return self.db.total_changes

    def defer_syncs(self) -> None:
        """From now on, a write is not safe from a power cut until `sync`."""
        self.db.execute("PRAGMA synchronous = NORMAL")

    def sync(self) -> None:
        """All that SQLite's FULL mode does beyond NORMAL: it syncs the write-ahead log. Any thread may call this."""
        if self._file:
            with reporting_storage(self.path), open(f"{self._file}-wal", "r+b") as log:
                os.fsync(log)
                if sys.platform == "darwin":
                    import fcntl  # Windows has no such module.

                    with suppress(OSError):  # Some file systems lack it, and SQLite too then makes do with fsync.
                        fcntl.fcntl(log, fcntl.F_FULLFSYNC)

    def write(self, heading: Heading, participants: str | None, kept: int, steps: StoredSteps) -> None:
        """Store the next revision: the participants if they have changed, and the steps after those kept."""
        id, last = heading.id, heading.last
        row = (heading.revision, heading.state, last.turn, heading.finished, last.retried, heading.updated, id)
        with reporting_storage(self.path), self.db:
            if heading.revision == 1:
                self.db.execute("INSERT INTO tables VALUES (?7, ?1, ?2, ?3, ?4, ?5, ?6)", row)
            elif not self.db.execute(
                "UPDATE tables SET (revision, state, turn, finished, retried, updated) = (?, ?, ?, ?, ?, ?) "
                "WHERE id = ? AND revision = ?",
                (*row, heading.revision - 1),
            ).rowcount:
                raise Stale(Message("This game has gone on in another program, or was deleted. Open it again."))
            if participants is not None:
                self.db.execute("REPLACE INTO companies VALUES (?, ?)", (id, participants))
                self.db.execute("DELETE FROM links WHERE id = ?", (id,))
                links = [(person.key, id, place) for place, person in enumerate(heading.participants.people)]
                self.db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
            self.db.execute("DELETE FROM steps WHERE id = ? AND place >= ?", (id, kept))
            self.db.executemany(
                "INSERT INTO steps VALUES (?, ?, CAST(? AS TEXT), ?)",
                [(id, place, *step) for place, step in enumerate(steps.rows, kept)],
            )

    def heading(self, id: str) -> Heading:
        with reporting_storage(self.path):
            row = self.db.execute(f"{HEADINGS} WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise NoSuchTable(Message("There is no such game."))
        return _heading(*row)

    def revision(self, id: str) -> int | None:
        with reporting_storage(self.path):
            row = self.db.execute("SELECT revision FROM tables WHERE id = ?", (id,)).fetchone()
        return int(row[0]) if row else None

    def listing(self, finished: int = FINISHED_LISTED) -> Listing:
        """Every unfinished table and so many finished ones, the latest first."""
        latest = "SELECT id FROM tables WHERE finished ORDER BY updated DESC LIMIT ?"
        with reporting_storage(self.path):
            query = f"{HEADINGS} WHERE NOT finished OR id IN ({latest}) ORDER BY updated DESC"
            rows = self.db.execute(query, (finished,)).fetchall()
        found = Listing([], [])
        for row in rows:
            try:
                found.headings.append(_heading(*row))
            except BadSave:
                found.damaged.append(str(row[0]))
        return found

    def steps(self, id: str, *, scenes: bool = False) -> StoredSteps:
        scene = "scene" if scenes else "'[]'"
        query = f"SELECT CAST(step AS BLOB), CAST({scene} AS BLOB) FROM steps WHERE id = ? ORDER BY place"
        with reporting_storage(self.path):
            return StoredSteps(self.db.execute(query, (id,)).fetchall())

    def last_snapshot(self, id: str, *, before_retries: bool = False) -> str:
        """It is empty if there is none."""
        query = """
            SELECT json_extract(step, '$.snapshot') AS snapshot FROM steps
            WHERE id = ? AND json_valid(step) AND snapshot != '' AND NOT (? AND json_extract(step, '$.retried') IS 1)
            ORDER BY place DESC LIMIT 1
        """
        with reporting_storage(self.path):
            row = self.db.execute(query, (id, before_retries)).fetchone()
        return str(row[0]) if row else ""

    def link(self, key: str) -> tuple[str, int]:
        """The table and the person that a key stands for."""
        with reporting_storage(self.path):
            row = self.db.execute("SELECT id, person FROM links WHERE key = ?", (key,)).fetchone()
        if row is None:
            raise NoSuchTable(Message("This link does not lead to a table. Ask the host for a new one."))
        return row[0], row[1]

    def delete(self, id: str) -> None:
        with reporting_storage(self.path):
            with self.db:
                self.db.execute("DELETE FROM tables WHERE id = ?", (id,))
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # The files shrink only at a checkpoint.


@contextmanager
def reporting_storage(path: Path, opening: bool = False) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise StorageError(
                Message(
                    "Another program has locked {name}, so nothing has changed. Close it on the host's computer, "
                    "such as a database viewer or a backup, and try again.",
                    name=path.name,
                )
            ) from error
        cause = error.strerror if isinstance(error, OSError) else str(error)
        if opening:
            raise StorageError(
                Message(
                    "The saved games in {path} could not be opened ({cause}). Free some space, make the folder "
                    "writable, or name another in WOWTCG_DATA_DIR.",
                    path=str(path),
                    cause=cause,
                )
            ) from error
        raise StorageError(
            Message(
                "The game could not be saved ({cause}), so nothing has changed. "
                "The host's disk may be full or read-only.",
                cause=cause,
            )
        ) from error
    except sqlite3.DatabaseError as error:
        raise StorageError(
            Message(
                "The database {name} is damaged ({cause}). Move it out of the data folder to start a new one.",
                name=path.name,
                cause=str(error),
            )
        ) from error


def too_new(path: Path) -> StorageError:
    return StorageError(Message("{path} was written by a later version of wowtcg. Update to open it.", path=str(path)))


def new_id() -> str:
    return secrets.token_hex(6)


def _heading(
    id: str, revision: int, state: int, updated: float, finished: bool, participants: bytes | None, last: bytes | None
) -> Heading:
    with reporting_damage():
        return Heading(
            id=id,
            revision=revision,
            state=state,
            updated=updated,
            finished=finished,
            participants=Participants.model_validate_json(participants or b""),
            last=Step.model_validate_json(last or b"{}"),
        )

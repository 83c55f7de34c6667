"""The one file that is a save, a replay and a bug report. docs/saves.md describes it."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from typing import Final, Literal

from pydantic import Field
from pydantic_core import from_json

from wowtcg.errors import BadSave, IllegalSetUp
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables.errors import OverLimit, StorageError
from wowtcg.tables.faults import Fault
from wowtcg.tables.history import History
from wowtcg.tables.model import Model, cause_of
from wowtcg.tables.participants import Participants
from wowtcg.tables.replay import Replay
from wowtcg.tables.session import heading_of
from wowtcg.tables.setup import LONGEST_NAME, Seat, SetUp, check_level
from wowtcg.tables.steps import Row, StoredSteps, inflate
from wowtcg.tables.store import IN_MEMORY, Store, new_id
from wowtcg.tables.table import Table
from wowtcg.version import installed_version

FORMAT: Final = 1
SUFFIX: Final = ".wowtcg"
LARGEST_FILE: Final = 64 * 2**20
LARGEST_PART: Final = 2 * 2**20  # one step, or all that is not steps
MOST_STEPS: Final = 200_000
STEPS_IN_CHUNK: Final = 500
# JSON can take sixty times its size in memory, so these are counted before any of it is parsed.
MOST_MARKS: Final = {"{": 1_500_000, "[": 2_500_000, ",": 5_000_000}
# A step that is too large comes out as nulls, without being parsed again.
STEPS_AS_ROWS: Final = """
SELECT iif(length(value) > ?2, NULL, coalesce(json_remove(value, '$.scene'), '')),
    iif(length(value) > ?2, NULL, json_quote(coalesce(json_extract(value, '$.scene'), json('[]'))))
FROM json_each(?1, '$.steps')
"""


class Header(Model):
    """All of the file but its steps."""

    kind: Literal["wowtcg game"]
    format: int
    written_by: str = ""
    setup: SetUp
    faults: list[Fault] = Field(default_factory=list)


@dataclass(frozen=True)
class SaveFile:
    """It holds every hidden card, but no link and no chat."""

    setup: SetUp
    faults: list[Fault]
    steps: StoredSteps

    @staticmethod
    def of(store: Store, id: str) -> SaveFile:
        participants = store.heading(id).participants
        return SaveFile(participants.setup, participants.faults, store.steps(id, scenes=True))

    @staticmethod
    def record(game: Game, answers: Sequence[str], names: Sequence[str] = (), last: int | None = None) -> SaveFile:
        """Of a game that no table played, from its first decision. An answer that fails ends it, and is reported.

        With `last`, the record skips from the deal to so many answers before the end.
        """
        history, faults = History(), []
        history.add(game.clone(), "deal")
        if last is not None and len(answers) > last:
            later = game.clone()
            later.state.log = None
            for key in answers[:-last]:
                later.choose(key)
            history.add(later, "resume")
            answers = answers[-last:]
        for key in answers:
            assert history.now is not None
            pending = history.now.game.decision
            try:
                history.make(methodcaller("choose", key), "answer", pending.seat if pending else 0, "bot", key)
            except Exception as error:  # which is what the file is to report
                faults.append(Fault.of(error, len(history.steps), key))
                break
        seats = [Seat(name=names[seat][:LONGEST_NAME] if names else "") for seat in range(game.seats)]
        setup = SetUp(mode="raid" if game.standing else "duel", seats=seats, rules=game.state.rules.name)
        if game.standing:
            setup.raid = game.standing.raid
        return SaveFile(setup, faults, StoredSteps.of(history.steps))

    def dumps(self) -> str:
        return b"".join(self.chunks()).decode()

    def chunks(self) -> Iterator[bytes]:
        """The file's bytes, put together from the stored JSON without parsing it."""
        header = Header(
            kind="wowtcg game", format=FORMAT, written_by=installed_version(), setup=self.setup, faults=self.faults
        )
        yield header.dumps().encode()[:-1] + b',"steps":['
        for start in range(0, len(self.steps), STEPS_IN_CHUNK):
            rows = self.steps.rows[start : start + STEPS_IN_CHUNK]
            yield (b"," if start else b"") + b",".join(_joined(*row) for row in rows)
        yield b"]}"

    @staticmethod
    def loads(content: bytes) -> SaveFile:
        if len(content) > LARGEST_FILE:
            raise BadSave(Message("A saved game is at most {size} MB.", size=LARGEST_FILE // 2**20))
        try:
            fields, rows = _split(content.decode(json.detect_encoding(content)))
            data = from_json(fields, allow_inf_nan=False)
            if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
                raise BadSave.too_new(data["format"])
            header = Header.model_validate(data)
            for seat in header.setup.seats:
                check_level(seat.level)
                if seat.player == "bot" and seat.level is None:
                    raise BadSave.damaged(Message("a bot has no level"))
        except (ValueError, IllegalSetUp) as error:
            raise BadSave.damaged(cause_of(error)) from error
        if rows is None:
            raise BadSave.damaged(Message("{field} is missing", field="steps"))
        steps = StoredSteps(rows)
        if steps and not steps[0].snapshot:
            raise BadSave.damaged(Message("{field} is missing", field="steps.0.snapshot"))
        Replay(steps)
        _check_last_snapshot(steps)
        return SaveFile(header.setup, header.faults, steps)

    @staticmethod
    def read(path: Path) -> SaveFile:
        try:
            with path.open("rb") as file:
                return SaveFile.loads(file.read(LARGEST_FILE + 1))
        except OSError as error:
            raise BadSave(Message("{path} can't be read ({cause}).", path=str(path), cause=error.strerror)) from error

    def keep(self, store: Store, count: int | None = None) -> str:
        """Store it, or its first steps, as a new table with new links. Gives the table's id."""
        *_, id = self.keep_in_parts(store, count)
        return id

    def keep_in_parts(self, store: Store, count: int | None = None) -> Iterator[str]:
        """Yields the table's id after each write, so that a server can attend to other tables between them."""
        id, steps = new_id(), self.steps[:count]
        participants = Participants.gather(self.setup)
        participants.faults, participants.copied = self.faults, True
        try:
            for revision, start in enumerate(range(0, len(steps) or 1, STEPS_IN_CHUNK), 1):
                part = steps[start : start + STEPS_IN_CHUNK]
                store.write(
                    heading_of(id, revision, 0, participants, part),
                    None if start else participants.dumps(),
                    start,
                    part,
                )
                yield id
        except BaseException:
            with suppress(StorageError):
                store.delete(id)
            raise

    def play_on(self, store: Store, count: int | None = None) -> Table:
        """A new table that goes on from the end, or from after so many steps."""
        id = self.keep(store, count)
        try:
            return Table.resume(store, id)
        except BadSave:
            store.delete(id)
            raise


def _check_last_snapshot(steps: StoredSteps) -> None:
    """A game is resumed from it. One that is merely damaged is let through, since the replay does not need it."""
    try:
        inflate(next((step.snapshot for step in reversed(steps) if step.snapshot), ""))
    except BadSave as error:
        if isinstance(error, OverLimit):
            raise


def _joined(step: bytes, scene: bytes) -> bytes:
    if scene == b"[]":
        return step
    return b'%s%s"scene":%s}' % (step[:-1], b"" if step == b"{}" else b",", scene)


def _split(text: str) -> tuple[bytes, list[Row] | None]:
    """The header and the steps, each still as JSON. SQLite does this without holding up Python's other threads."""
    for mark, most in MOST_MARKS.items():
        if text.count(mark) > most:
            raise OverLimit(Message("it holds the mark {mark} more than {most} times", mark=mark, most=most))
    with closing(sqlite3.connect(IN_MEMORY)) as db:
        db.text_factory = bytes
        try:
            header, kind, count = db.execute(
                "SELECT json_remove(?1, '$.steps'), json_type(?1, '$.steps'), json_array_length(?1, '$.steps')", (text,)
            ).fetchone()
            if (count or 0) > MOST_STEPS:
                raise OverLimit(Message("it has more than {most} steps", most=MOST_STEPS))
            rows = db.execute(STEPS_AS_ROWS, (text, LARGEST_PART)).fetchall()
        except sqlite3.OperationalError as error:
            raise BadSave.damaged(Message("it is not valid JSON")) from error
    if len(header) > LARGEST_PART or any(step is None for step, _ in rows):
        raise OverLimit(Message("a step or the set-up is larger than {size} MB", size=LARGEST_PART // 2**20))
    return header, rows if kind == b"array" else None

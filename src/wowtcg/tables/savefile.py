"""The one file that is a save, a replay and a bug report. docs/saves.md describes it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from operator import methodcaller
from pathlib import Path
from typing import Final, Literal

from pydantic import Field
from pydantic_core import from_json

from wowtcg.errors import BadSave, IllegalSetUp
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables.faults import Fault
from wowtcg.tables.history import History
from wowtcg.tables.model import Model, cause_of
from wowtcg.tables.participants import Participants
from wowtcg.tables.replay import Replay
from wowtcg.tables.session import heading_of
from wowtcg.tables.setup import LONGEST_NAME, Seat, SetUp, check_level
from wowtcg.tables.steps import Step
from wowtcg.tables.store import Store, new_id
from wowtcg.tables.table import Table
from wowtcg.version import installed_version

FORMAT: Final = 1
SUFFIX: Final = ".wowtcg"
LARGEST_FILE: Final = 64 * 2**20


class SaveFile(Model):
    """It holds every hidden card, but no link and no chat."""

    kind: Literal["wowtcg game"]
    format: int
    written_by: str = ""
    setup: SetUp
    faults: list[Fault] = Field(default_factory=list)
    steps: list[Step]

    @staticmethod
    def _new(setup: SetUp, steps: list[Step], faults: list[Fault]) -> SaveFile:
        return SaveFile(
            kind="wowtcg game", format=FORMAT, written_by=installed_version(), setup=setup, steps=steps, faults=faults
        )

    @staticmethod
    def of(store: Store, id: str) -> SaveFile:
        participants = store.heading(id).participants
        return SaveFile._new(participants.setup, store.steps(id, scenes=True), participants.faults)

    @staticmethod
    def record(game: Game, answers: Sequence[str], names: Sequence[str] = ()) -> SaveFile:
        """Of a game that no table played, from its first decision. An answer that fails ends it, and is reported."""
        history, faults = History(), []
        history.add(game.clone(), "deal")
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
        return SaveFile._new(setup, history.steps, faults)

    @staticmethod
    def loads(content: bytes) -> SaveFile:
        if len(content) > LARGEST_FILE:
            raise BadSave(Message("A saved game is at most {size} MB.", size=LARGEST_FILE // 2**20))
        try:
            data = from_json(content.decode(json.detect_encoding(content)), allow_inf_nan=False)
            if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
                raise BadSave.too_new(data["format"])
            save = SaveFile.model_validate(data)
            for seat in save.setup.seats:
                check_level(seat.level)
                if seat.player == "bot" and seat.level is None:
                    raise ValueError("a bot has no level")
        except (ValueError, IllegalSetUp) as error:
            raise BadSave.damaged(cause_of(error)) from error
        Replay(save.steps)
        return save

    @staticmethod
    def read(path: Path) -> SaveFile:
        try:
            with path.open("rb") as file:
                return SaveFile.loads(file.read(LARGEST_FILE + 1))
        except OSError as error:
            raise BadSave(Message("{path} can't be read ({cause}).", path=str(path), cause=error.strerror)) from error

    def keep(self, store: Store, count: int | None = None) -> str:
        """Store it, or its first steps, as a new table with new links. Gives the table's id."""
        id, steps = new_id(), self.steps[:count]
        participants = Participants.gather(self.setup)
        participants.faults = self.faults
        store.write(heading_of(id, 1, 0, participants, steps), participants.dumps(), 0, steps)
        return id

    def play_on(self, store: Store, count: int | None = None) -> Table:
        """A new table that goes on from the end, or from after so many steps."""
        id = self.keep(store, count)
        try:
            return Table.resume(store, id)
        except BadSave:
            store.delete(id)
            raise

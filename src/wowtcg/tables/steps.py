"""What is kept of each move: enough to make it again, and enough to show it without making it."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Final, Literal, overload

from pydantic import Field
from pydantic_core import from_json, to_json

from wowtcg.engine import views
from wowtcg.engine.queries import Record
from wowtcg.engine.terms import EVERYONE, MAX_SEATS, SPECTATOR
from wowtcg.errors import BadSave
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables.errors import OverLimit
from wowtcg.tables.model import Json, Model, cause_of

By = Literal["person", "bot", "auto"]
StepKind = Literal["answer", "deal", "concede", "control", "retry", "resume", "skip"]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]

LARGEST_SNAPSHOT: Final = 4 * 2**20  # once inflated; that of a whole raid is about 100 KB

Row = tuple[bytes, bytes]  # a step without its scene, and the scene, each as JSON


class Seen(Model):
    """An entry of the log as spectators saw it, and as those seats did that saw more."""

    entry: Json
    private: dict[int, Json] = Field(default_factory=dict)

    @staticmethod
    def of(record: Record, seats: int) -> Seen:
        public = views.entry(record, SPECTATOR)
        if record.card.known & record.other.known == EVERYONE:
            return Seen(entry=public)
        entries = {seat: views.entry(record, seat) for seat in range(seats)}
        return Seen(entry=public, private={seat: entry for seat, entry in entries.items() if entry != public})

    def by(self, seats: Sequence[int]) -> Json:
        return next((self.private[seat] for seat in seats if seat in self.private), self.entry)


class Step(Model):
    """A move, and how things stood after it. Anything but an answer has a snapshot, and so is never made again."""

    # An alias is the name under which the field is stored.
    kind: StepKind = Field(default="answer", validation_alias="deed", serialization_alias="deed")
    seat: SeatNumber = 0
    key: str = ""
    by: By = "auto"

    turn: int = Field(default=0, ge=0, lt=2**31)
    boss: str = ""
    results: list[list[SeatNumber]] = Field(default_factory=list)  # the winners of each game that is over
    over: bool = False
    retried: bool = False
    half_made: bool = False  # a play is begun, and its player has more to choose
    # This has a bit for each seat that could now know more than it did.
    informed: int = Field(default=0, validation_alias="taught", serialization_alias="taught")
    check: int = 0  # shows whether a later version makes the same of this answer
    log: list[Seen] = Field(default_factory=list)
    snapshot: str = ""
    scene: list[Any] = Field(default_factory=list)  # as `changes`; dropped from memory once it is stored


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Scenes and log entries are kept as any version wrote them, so their damage shows only as they are used."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RuntimeError) as error:
        raise BadSave.damaged(cause_of(error)) from error


class StoredSteps(Sequence[Step]):
    """Steps as they are written. Each is parsed as it is asked for, since objects take ten times the memory."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows: Final = rows

    @staticmethod
    def of(steps: Iterable[Step]) -> StoredSteps:
        return StoredSteps(
            [
                (step.model_dump_json(exclude_defaults=True, exclude={"scene"}).encode(), to_json(step.scene))
                for step in steps
            ]
        )

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Step]:
        return map(self.__getitem__, range(len(self.rows)))

    @overload
    def __getitem__(self, place: int) -> Step: ...
    @overload
    def __getitem__(self, place: slice) -> StoredSteps: ...
    def __getitem__(self, place: int | slice) -> Step | StoredSteps:
        if isinstance(place, slice):
            return StoredSteps(self.rows[place])
        text, scene = self.rows[place]
        with reporting_damage():
            step = Step.model_validate_json(text)
            step.scene = from_json(scene, allow_inf_nan=False)
        return step


def pack(game: Game) -> str:
    return base64.b64encode(zlib.compress(game.dumps().encode(), 3)).decode()


def inflate(snapshot: str) -> bytes:
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(snapshot), LARGEST_SNAPSHOT + 1)
    except (ValueError, zlib.error) as error:
        raise BadSave.damaged(cause_of(error)) from error
    if len(text) > LARGEST_SNAPSHOT:
        raise OverLimit(Message("a snapshot is larger than {size} MB", size=LARGEST_SNAPSHOT // 2**20))
    return text


def unpack(snapshot: str) -> Game:
    return Game.loads(inflate(snapshot))


def fingerprint(game: Game) -> int:
    state, pending = game.state, game.decision
    asked = pending and (pending.seat, pending.kind, [option.key for option in pending.options])
    board = [(card.id, card.damage, card.exhausted) for card in state.in_play()]
    return zlib.crc32(repr((len(state.cards), state.dice.a, asked, board)).encode())

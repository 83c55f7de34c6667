"""What is kept of each move: enough to make it again, and enough to show it without making it."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from wowtcg.engine import views
from wowtcg.engine.queries import Record
from wowtcg.engine.terms import EVERYONE, MAX_SEATS, SPECTATOR
from wowtcg.errors import BadSave
from wowtcg.game import Game
from wowtcg.tables.model import Json, Model, cause_of

By = Literal["person", "bot", "auto"]
StepKind = Literal["answer", "deal", "concede", "control", "retry", "resume", "skip"]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]

LARGEST_SNAPSHOT: Final = 16 * 2**20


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


def pack(game: Game) -> str:
    return base64.b64encode(zlib.compress(game.dumps().encode(), 3)).decode()


def unpack(snapshot: str) -> Game:
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(snapshot), LARGEST_SNAPSHOT)
    except (ValueError, zlib.error) as error:
        raise BadSave.damaged(cause_of(error)) from error
    return Game.loads(text)


def fingerprint(game: Game) -> int:
    state, pending = game.state, game.decision
    asked = pending and (pending.seat, pending.kind, [option.key for option in pending.options])
    board = [(card.id, card.damage, card.exhausted) for card in state.in_play()]
    return zlib.crc32(repr((len(state.cards), state.dice.a, asked, board)).encode())

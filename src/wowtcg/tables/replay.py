"""A game as it happened, frame by frame. No move is made again, so a later version shows it unchanged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

from pydantic_core import to_json
from typing_extensions import TypedDict

from wowtcg.message import Message
from wowtcg.tables.changes import changed
from wowtcg.tables.errors import OverLimit
from wowtcg.tables.model import Json
from wowtcg.tables.steps import Step, StoredSteps, reporting_damage

KEPT_EVERY: Final = 50  # frames; the views between are worked out when they are asked for
LARGEST_SCENE: Final = 2**20
COPY_MUST_WAIT: Final = Message(
    "A copy would show other people's hidden cards, so it must wait until the game is over."
)


@dataclass(frozen=True)
class Frame:
    """`view` is as a spectator's, but with the open seats' hands. Playing on from here keeps `count` steps."""

    count: int
    step: Step
    view: Json
    log: list[Json]


class TurnStart(TypedDict):
    frame: int
    game: int
    turn: int
    seat: int


class Replay:
    """With `open_seats`, it shows only what those seats may know. Otherwise every hand is open."""

    def __init__(self, steps: StoredSteps, open_seats: Sequence[int] | None = None) -> None:
        self.open_seats: Final = open_seats
        self.turns: Final[list[TurnStart]] = []
        self._steps: Final = steps
        self._counts: Final[list[int]] = []
        self._views: Final[list[Json]] = []
        with reporting_damage():
            self._index()

    def _index(self) -> None:
        view: Json = {}
        game = growth = settled = 0
        for count, step in enumerate(self._steps, 1):
            game += step.kind == "deal"
            if not step.scene:
                continue
            view = changed(view, step.scene)
            growth += len(self._steps.rows[count - 1][1])
            if growth > LARGEST_SCENE // 4:
                growth = 0
                if len(to_json(view)) > LARGEST_SCENE:
                    raise OverLimit(Message("a scene is larger than {size} MB", size=LARGEST_SCENE // 2**20))
            if step.kind in ("deal", "retry") or not self.turns or self.turns[-1]["turn"] != step.turn:
                self.turns.append({"frame": len(self), "game": game, "turn": step.turn, "seat": int(view["turn_seat"])})
            if len(self) % KEPT_EVERY == 0:
                self._views.append(view)
            self._counts.append(count)
            settled = settled if step.half_made else len(self)
        if self.open_seats is not None:
            # A play that is half made may yet be cancelled, and its card is a secret until then.
            del self._counts[settled:]

    def __len__(self) -> int:
        return len(self._counts)

    def __getitem__(self, place: int) -> Frame:
        return next(self.frames(range(len(self))[place]))

    def frames(self, start: int = 0, stop: int | None = None) -> Iterator[Frame]:
        first = start - start % KEPT_EVERY
        view: Json = {}
        with reporting_damage():
            for place, count in enumerate(islice(self._counts, first, stop), first):
                step = self._steps[count - 1]
                view = self._views[place // KEPT_EVERY] if place % KEPT_EVERY == 0 else changed(view, step.scene)
                if place >= start:
                    yield self._frame(count, step, view)

    def _frame(self, count: int, step: Step, view: Json) -> Frame:
        eyes = range(len(view["seats"])) if self.open_seats is None else self.open_seats
        seats = [seat if seat["seat"] in eyes else _concealed(seat) for seat in view["seats"]]
        return Frame(count, step, {**view, "seats": seats}, [seen.by(eyes) for seen in step.log])


def _concealed(seat: Json) -> Json:
    """Undo all that `Views.scene` lays open."""
    resources = [{**card, "card": None} if card["face_down"] else card for card in seat["resources"]]
    return {**seat, "hand": [], "resources": resources}

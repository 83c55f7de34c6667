"""A game as it happened, frame by frame. No move is made again, so a later version shows it unchanged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from wowtcg.engine.terms import MAX_SEATS
from wowtcg.errors import BadSave
from wowtcg.tables.changes import changed
from wowtcg.tables.model import Json, cause_of
from wowtcg.tables.steps import Step


@dataclass(frozen=True)
class Frame:
    """`view` is as a spectator's, but with every hand open. Playing on from here keeps `count` steps."""

    count: int
    game: int
    step: Step
    view: Json

    @property
    def log(self) -> list[Json]:
        return [seen.by(range(MAX_SEATS)) for seen in self.step.log]


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Scenes and log entries are kept as any version wrote them, so their damage shows only as they are used."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise BadSave.damaged(cause_of(error)) from error


class Replay:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.frames: Final[list[Frame]] = []
        self.turns: Final[list[Json]] = []  # the first frame of each
        view: Json = {}
        game = 0
        with reporting_damage():
            for count, step in enumerate(steps, 1):
                game += step.kind == "deal"
                view = changed(view, step.scene)
                if not step.scene:
                    continue
                if not self.turns or (self.turns[-1]["game"], self.turns[-1]["turn"]) != (game, step.turn):
                    seat = int(view["turn_seat"])
                    self.turns.append({"frame": len(self.frames), "game": game, "turn": step.turn, "seat": seat})
                self.frames.append(Frame(count, game, step, view))

"""A table's games as a list of steps, which can be added to, gone back in, and taken up again."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from wowtcg.engine.queries import is_half_made
from wowtcg.errors import BadSave
from wowtcg.game import Game
from wowtcg.tables.changes import changes
from wowtcg.tables.errors import OverLimit
from wowtcg.tables.model import Json, cause_of
from wowtcg.tables.scenes import Views
from wowtcg.tables.secrecy import informed
from wowtcg.tables.steps import By, Seen, Step, StepKind, fingerprint, inflate, pack, unpack

# Events that only say again what the next scene, or another event, shows.
UNLOGGED: Final = {"readied", "ready_step", "turn_started", "entered_combat"}
MOST_SEARCHED: Final = 12 * 2**20  # bytes of snapshots, in looking for one that this version can use


@dataclass(frozen=True)
class Moment:
    """The game after so many steps. It is never changed: each move is made on a copy."""

    views: Views
    count: int
    step: Step

    @property
    def game(self) -> Game:
        return self.views.game


class History:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.now: Moment | None = None
        self.settled: Moment | None = None  # the latest at which no play was half made, which is all that others see
        self.stored = 0  # how many of the steps the store has
        self._scene: Json | None = None

    @staticmethod
    def resume(steps: list[Step]) -> History:
        """Where the steps end. If this version makes something else of them, a step is added that goes back to the
        latest snapshot that it can use, so that the replay still shows all that happened."""
        history = History()
        history.steps, history.stored = steps, len(steps)
        try:
            if steps:
                history.go_back(len(steps))
        except OverLimit:
            raise
        except BadSave:
            game = history._latest_usable()
            if game is None:
                raise
            history.now = Moment(Views(game), len(steps), steps[-1])
            history.add(game, "resume")
        return history

    def _latest_usable(self) -> Game | None:
        """Within the game being played: one that is over is never opened again."""
        searched = 0
        for place in reversed(range(len(self.steps))):
            if self.steps[place].over or searched > MOST_SEARCHED:
                break
            if self.steps[place].snapshot:
                try:
                    searched += len(inflate(self.steps[place].snapshot))
                    return self.moment(place + 1).game
                except OverLimit:
                    raise
                except BadSave:
                    continue
        return None

    def go_back(self, count: int) -> None:
        settled = count
        while settled > 1 and self.steps[settled - 1].half_made:
            settled -= 1
        now = self.moment(count)
        self.now, self.settled = now, now if settled == count else self.moment(settled)
        self.steps = self.steps[:count]
        self.stored = min(self.stored, count)
        self._scene = None

    def moment(self, count: int) -> Moment:
        snapshot, answers = self.recipe(count)
        try:
            game = unpack(snapshot)
            for step in answers:
                game.choose(step.key)
                if fingerprint(game) != step.check:
                    raise ValueError(f"the answer {step.key} no longer leads to the same game")
            over = game.result is not None
            if over != self.steps[count - 1].over or not (over or game.state.turn_order()):
                raise ValueError("the game does not end where its steps do")
            views = Views(game)
            views.scene()
        except BadSave:
            raise
        except Exception as error:  # a card may fail in any way on a game that is not what it expects
            raise BadSave.damaged(cause_of(error)) from error
        return Moment(views, count, self.steps[count - 1])

    def recipe(self, count: int) -> tuple[str, Sequence[Step]]:
        """The latest snapshot among so many steps, and the answers since."""
        start = count - 1
        while start > 0 and not self.steps[start].snapshot:
            start -= 1
        return self.steps[start].snapshot, self.steps[start + 1 : count]

    def make(self, move: Callable[[Game], object], kind: StepKind, seat: int, by: By, key: str = "") -> Moment:
        """If the move raises, nothing has changed."""
        assert self.now is not None
        game = self.now.game.clone()
        game.state.log = []
        move(game)
        return self.add(game, kind, seat, by, key)

    def add(self, game: Game, kind: StepKind, seat: int = 0, by: By = "auto", key: str = "") -> Moment:
        """Go on from this game, whose log holds what has just happened."""
        last = self.now.step if self.now else Step()
        results = [] if kind == "retry" else last.results
        records, game.state.log = game.state.log or [], None
        seen = [Seen.of(record, game.seats) for record in records]
        standing = game.standing
        step = Step(
            kind=kind,
            seat=seat,
            key=key,
            by=by,
            turn=game.turn,
            boss=standing.boss.key if standing and standing.boss else "",
            over=game.result is not None,
            results=results if game.result is None else [*results, list(game.result.winners)],
            retried=last.retried or kind == "retry",
            half_made=is_half_made(game.state),
            informed=informed(self.now.game.state, game.state) if self.now else 0,
            check=fingerprint(game),
            log=[event for event in seen if event.entry["event"] not in UNLOGGED],
        )
        if kind != "answer" or step.turn != last.turn or step.boss != last.boss or step.over:
            step.snapshot = pack(game)
        views = Views(game, self.now.views if self.now else None)
        if step.log or step.snapshot:
            scene = views.scene()
            step.scene = changes(None if kind == "deal" else self._scene, scene) or changes(None, scene)
            self._scene = scene
        self.steps.append(step)
        self.now = Moment(views, len(self.steps), step)
        if not step.half_made or self.settled is None:
            self.settled = self.now
        return self.now

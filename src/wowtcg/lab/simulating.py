"""Running a study's games on many cores."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, wait
from dataclasses import dataclass
from time import monotonic
from typing import Final

from wowtcg.lab.matchups import seed_of
from wowtcg.lab.playing import Batch, UnfinishedGame, play_batch
from wowtcg.lab.study import Study, Tally
from wowtcg.lab.workers import LabError, Workers, cluster, cores, processes
from wowtcg.message import Message

TICK_SECONDS: Final = 0.2
BATCH_SECONDS: Final = 0.15  # long enough to hide the cost of sending it, and short enough to lose on Ctrl-C
LARGEST_BATCH: Final = 200
BATCHES_AHEAD: Final = 8  # for each worker, so that none waits while another finishes a long game


@dataclass(frozen=True)
class Progress:
    """`unfinished_games` are the unfinished and failed games since the last report."""

    seed: int
    played: int
    total: int
    unfinished_games: list[UnfinishedGame]


def simulate(
    study: Study, *, games: int, seed: int | None = None, jobs: int | None = None, scheduler: str | None = None
) -> Generator[Progress, None, None]:
    """Add `games` games of each matchup to the study, and report about five times a second. Closing this stops it.

    Games are added in order, whoever played them. So the numbers are the same for any `jobs`, and a run that is
    stopped has not favoured short games.
    """
    if games < 1 or (jobs is not None and jobs < 1):
        raise LabError(Message("The numbers of games and of jobs must be at least 1."))
    for matchup in study.matchups:
        matchup.check()
    seed = secrets.randbits(32) if seed is None else seed
    total = study.total(games)
    with processes(min(jobs or cores(), total)) if scheduler is None else cluster(scheduler) as workers:
        done, pace = 0, _Pace()
        for tally, count, label in study.stages(games):
            run = _Run(tally, workers, seed_of(seed, 0, label) if label else seed, count * len(tally.matchups), pace)
            while run.played < run.total:
                unfinished_games = run.advance(monotonic() + TICK_SECONDS)
                yield Progress(seed, done + run.played, total, unfinished_games)
                if run.failure is not None:
                    raise LabError(
                        Message("A worker stopped before its games were done ({cause}).", cause=repr(run.failure))
                    ) from run.failure
            done += run.played


@dataclass
class _Pace:
    games: int = 0
    seconds: float = 0.0


class _Run:
    def __init__(self, tally: Tally, workers: Workers, seed: int, total: int, pace: _Pace) -> None:
        self.tally: Final = tally
        self.workers: Final = workers
        self.seed: Final = seed
        self.total: Final = total
        self.pending: Final[deque[Future[Batch]]] = deque()
        self.sent = 0
        self.played = 0
        self.pace: Final = pace
        self.failure: Exception | None = None

    def advance(self, deadline: float) -> list[UnfinishedGame]:
        unfinished_games = []
        try:
            ahead = self.workers.size() * BATCHES_AHEAD
            while self.played < self.total and monotonic() < deadline:
                self._send(ahead)
                if wait([self.pending[0]], deadline - monotonic()).done:
                    unfinished_games += self._take(self.pending.popleft().result())
        except Exception as error:  # a lost process or cluster, each of which has errors of its own
            self.failure = error
        return unfinished_games

    def _send(self, ahead: int) -> None:
        fitting = int(BATCH_SECONDS * self.pace.games / self.pace.seconds) if self.pace.seconds else 1
        while self.sent < self.total and len(self.pending) < ahead:
            # Batches shrink towards the end, so that the workers finish together.
            size = max(1, min(fitting, LARGEST_BATCH, (self.total - self.sent) // ahead))
            trials = range(self.sent, self.sent + size)
            self.pending.append(self.workers.submit(play_batch, self.tally.matchups, self.seed, trials))
            self.sent += size

    def _take(self, batch: Batch) -> list[UnfinishedGame]:
        for outcome in batch.outcomes:
            self.tally.add(outcome)
        self.played += len(batch.outcomes)
        self.pace.games += len(batch.outcomes)
        self.pace.seconds += batch.seconds
        return [outcome.unfinished_game for outcome in batch.outcomes if outcome.unfinished_game]

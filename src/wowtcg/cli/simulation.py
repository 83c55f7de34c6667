"""Running a study from the command line: its progress, Ctrl-C, and where its findings go."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from time import monotonic
from typing import Final

from wowtcg.cli.errors import SavedReplays
from wowtcg.cli.screen import BadUsage, Screen
from wowtcg.decks.loading import load_deck
from wowtcg.lab import Comparison, LabError, Progress, Study, as_csv, report, simulate
from wowtcg.lab.study import SingleStudy
from wowtcg.message import Message

LOG_SECONDS: Final = 10  # between lines of progress, when nobody is watching a terminal


class Simulation:
    def __init__(
        self, screen: Screen, study: Study, version: str | None, json: bool, csv: str | None, html: str | None
    ) -> None:
        if version is not None:
            assert isinstance(study, SingleStudy)
            study = Comparison(study, load_deck(version, screen.language.code))
        self.screen: Final = screen
        self.study: Final = study
        self.json: Final = json
        self.csv: Final = _report_path(csv, b"table,row,column")
        self.html: Final = _report_path(html, b'<meta name="generator" content="wowtcg">')
        self.replays: Final = SavedReplays(study)
        self.progress: Progress | None = None

    def run(self, games: int, seed: int | None, jobs: int | None, scheduler: str | None) -> int:
        """However the run ends, what it has found is kept."""
        if any(":" in bot for matchup in self.study.matchups for bot in matchup.bots):
            sys.path.append(os.getcwd())  # where a user's own bot is most likely to be
        reports = simulate(self.study, games=games, seed=seed, jobs=jobs, scheduler=scheduler)
        failure = None
        try:
            with redirect_stdout(sys.stderr), _ctrl_c() as pressed, closing(reports), _Meter(self.screen) as meter:
                for self.progress in reports:
                    self.replays.keep(self.progress.unfinished_games)
                    meter.show(self.progress)
                    if pressed.is_set():
                        break
        except LabError as error:
            failure = error.message
        if self.progress is not None:
            self._publish(self.progress)
        if failure is not None:
            self.screen.complain(failure)
            return 1
        if pressed.is_set():
            raise KeyboardInterrupt
        return 0

    def _publish(self, progress: Progress) -> None:
        remarks = [
            Message("Rules: {rules}. Seed: {seed}.", rules=self.study.matchups[0].rules, seed=progress.seed),
            *self.replays.remarks(),
        ]
        if progress.played < progress.total:
            remarks.append(Message("Stopped after {played} of {total} games.", **_counts(progress)))
        try:
            self._write_files(remarks)
        finally:
            if self.json:
                self._print_json(progress, remarks[1:])
            else:
                self._print_tables(remarks)

    def _print_json(self, progress: Progress, remarks: list[Message]) -> None:
        for remark in remarks:
            self.screen.remark(remark)
        folder = self.replays.folder
        run = {"seed": progress.seed, "complete": progress.played == progress.total, "replays": folder and str(folder)}
        self.screen.write_json({**self.study.figures(), **run})

    def _print_tables(self, remarks: list[Message]) -> None:
        screen = self.screen
        findings = report(self.study, screen.language)
        # A terminal shows the end of the output, so the main finding comes last.
        for table in reversed(findings["tables"]):
            screen.tell(table["title"], "bold")
            if table["rows"]:
                screen.show(screen.table(table["columns"], table["rows"], figures=True))
            if table["note"]:
                screen.tell(table["note"], "dim")
            screen.tell()
        screen.tell(findings["title"], "bold")
        for remark in remarks:
            screen.tell(remark)

    def _write_files(self, remarks: list[Message]) -> None:
        if self.csv:
            # Without the byte order mark, Excel misreads Chinese.
            self.csv.write_text(as_csv(self.study, self.screen.language), "utf-8-sig", "replace", newline="")
        if self.html:
            from wowtcg.lab.page import as_html

            page = as_html(self.study, self.screen.language, [self.screen.say(remark) for remark in remarks])
            self.html.write_text(page, "utf-8", "replace")


def _report_path(name: str | None, mark: bytes) -> Path | None:
    """Checked before the games are played. `--csv` with its value forgotten would otherwise overwrite a deck."""
    if name is None:
        return None
    path = Path(name)
    if path.is_dir() or not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise BadUsage(Message("A file can't be written at {path}.", path=name))
    if path.is_file() and path.stat().st_size:
        with path.open("r+b") as file:  # which Windows refuses while a spreadsheet has the file open
            if mark not in file.read(1000):
                raise BadUsage(Message("{path} exists and is not a report, so it is left alone.", path=name))
    return path


def _counts(progress: Progress) -> dict[str, int]:
    return {"played": progress.played, "total": progress.total}


@contextmanager
def _ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event, so that no game is half counted. A second one is not put off."""
    pressed = threading.Event()

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


class _Meter:
    """A bar on a terminal, and otherwise a line now and then."""

    def __init__(self, screen: Screen) -> None:
        self.screen: Final = screen
        self.logged = monotonic()
        self.bar = None
        if sys.stderr.isatty():
            from rich import progress

            columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
            note = progress.TextColumn(screen.say(Message("Ctrl-C stops, and keeps the results.")), "dim", markup=False)
            # With a thread of its own, the bar would keep the workers from being forked.
            self.bar = progress.Progress(
                *columns,
                note,
                console=screen.err,
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self.task: Final = self.bar.add_task("", total=None)

    def __enter__(self) -> _Meter:
        if self.bar is not None:
            self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.bar is not None:
            self.bar.stop()

    def show(self, progress: Progress) -> None:
        if self.bar is not None:
            self.bar.update(self.task, completed=progress.played, total=progress.total, refresh=True)
        elif monotonic() - self.logged > LOG_SECONDS:
            self.logged = monotonic()
            self.screen.remark(Message("Played {played} of {total} games.", **_counts(progress)))

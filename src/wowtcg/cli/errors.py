"""Keeping a replay of each simulated game that failed or did not finish."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import Final

from wowtcg.data_folder import data_folder
from wowtcg.lab import Study, UnfinishedGame
from wowtcg.lab.study import names_of
from wowtcg.message import Message

# A game that does not finish runs to thousands of answers, and it is the last ones that show why.
LAST_ANSWERS: Final = 150


class SavedReplays:
    """A run's files have a folder of their own, which the same run uses again."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.folder: Path | None = None
        self.first_cause = ""
        self.trouble = ""

    def keep(self, unfinished_games: list[UnfinishedGame]) -> None:
        for unfinished_game in unfinished_games:
            self.first_cause = self.first_cause or unfinished_game.cause
            try:
                self._write(unfinished_game)
            except Exception as error:  # a full disk, or the game's own fault again: the numbers are worth more
                self.trouble = repr(error)

    def remarks(self) -> list[Message]:
        remarks = []
        if self.first_cause:
            remarks.append(Message("The first failure: {cause}", cause=self.first_cause.strip().splitlines()[-1]))
        if self.folder:
            remarks.append(Message("Replays of the unfinished and failed games are in {path}", path=str(self.folder)))
        if self.trouble:
            remarks.append(Message("Some replays could not be saved ({cause}).", cause=self.trouble))
        return remarks

    def _write(self, unfinished_game: UnfinishedGame) -> None:
        from wowtcg.tables import SUFFIX, SaveFile  # Slow to import, and most runs finish every game.

        if self.folder is None:
            run = sha256(repr(self.study.matchups).encode()).hexdigest()[:8]
            folder = data_folder() / "replays" / f"{run}-seed-{unfinished_game.seed}"
            folder.mkdir(parents=True, exist_ok=True)
            self.folder = folder
        matchup = unfinished_game.matchup
        ending = "failed" if unfinished_game.cause else "unfinished"
        path = self.folder / f"{ending}-{unfinished_game.place + 1}-{unfinished_game.number + 1}{SUFFIX}"
        if unfinished_game.cause:
            path.with_suffix(".txt").write_text(unfinished_game.cause, "utf-8", "replace")
        names = [""] * matchup.first_deck_seat + names_of(matchup.decks)
        last = None if unfinished_game.cause else LAST_ANSWERS
        path.write_text(SaveFile.record(unfinished_game.start(), unfinished_game.answers, names, last).dumps(), "utf-8")

"""Keeping a replay of each simulated game that failed or did not finish."""

from __future__ import annotations

from pathlib import Path

from wowtcg.lab import Mishap
from wowtcg.message import Message


class Mishaps:
    def __init__(self) -> None:
        self.folder: Path | None = None
        self.cause = ""

    def keep(self, mishaps: list[Mishap]) -> None:
        for mishap in mishaps:
            self.cause = self.cause or mishap.cause

    def remarks(self) -> list[Message]:
        return [Message("The first failure: {cause}", cause=self.cause)] if self.cause else []

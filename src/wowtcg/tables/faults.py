"""When a card's code fails: what a bug report keeps of it."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Final

from wowtcg.tables.model import Model

FAULTS_KEPT: Final = 10


class Fault(Model):
    """After the step of this number, the answer `key` failed. A failing bot gave no answer."""

    step: int
    key: str
    trace: list[str]

    @staticmethod
    def of(error: BaseException, step: int, key: str) -> Fault:
        """Files go by their bare names, since a report is sent to others and a path holds the user's name."""
        frames = traceback.extract_tb(error.__traceback__)[-20:]
        places = [f"{Path(frame.filename).name}:{frame.lineno} in {frame.name}" for frame in frames]
        return Fault(step=step, key=key, trace=[*places, repr(error)[:500]])

    def is_like(self, other: Fault) -> bool:
        return self.trace[-2:] == other.trace[-2:]


class CardFailed(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.trace[-1])
        self.fault: Final = fault

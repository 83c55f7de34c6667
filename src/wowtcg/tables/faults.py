"""When a card's code fails: what a bug report keeps of it, and how a game gets past it."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Final

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import ACTION, State
from wowtcg.engine.rules import combat, priority
from wowtcg.engine.rules.resolving import interrupt
from wowtcg.engine.rules.zones import BY_GAME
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


def skip_failed_effect(game: State) -> None:
    """Drop what a game was doing as it failed, as though it had been interrupted, and play on."""
    game.decision = None
    game.depth = 0
    if game.chain:
        link = game.chain[-1]
        first = next((place for place, frame in enumerate(game.frames) if frame.scope is link), len(game.frames))
        del game.frames[first:]
        interrupt(game, link, NOBODY, BY_GAME)
    elif game.frames:
        game.frames.pop()
    elif game.attacker or game.defender:
        combat.disengage(game)
        game.open_window(ACTION)
    priority.run(game)

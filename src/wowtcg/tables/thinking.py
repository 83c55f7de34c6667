"""A question for the bots, as plain data, so that another process can answer it."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from wowtcg.bots import make_bot
from wowtcg.game import Game
from wowtcg.tables.faults import Fault
from wowtcg.tables.steps import unpack

THINKING_SECONDS: Final = {"easy": 0.4, "normal": 0.4, "hard": 2.0}  # for one decision
RUN_SECONDS: Final = 0.1  # after this, the answers so far are handed over, so that people see the turn unfold


@dataclass(frozen=True)
class Question:
    """The game is a snapshot and the answers since, which the table has anyway. `levels` is by seat."""

    state: int
    snapshot: str
    answers: tuple[str, ...]
    levels: dict[int, str]
    seed: int
    most: int  # answers wanted


@dataclass(frozen=True)
class Thought:
    keys: tuple[str, ...]
    fault: Fault | None = None


_unpacked = lru_cache(maxsize=32)(unpack)


def think(question: Question) -> Thought:
    """Answer for as long as the decisions are the bots'."""
    deadline = time.monotonic() + RUN_SECONDS
    game = _unpacked(question.snapshot).clone()
    for key in question.answers:
        game.choose(key)
    keys: list[str] = []
    while game.decision is not None and game.decision.seat in question.levels:
        try:
            keys.append(_choice(game, question.levels[game.decision.seat], question.seed))
        except Exception as error:  # a bot tries cards out, and so meets their faults first
            return Thought((*keys, game.decision.options[0].key), Fault.of(error, 0, ""))
        if len(keys) >= question.most or time.monotonic() > deadline:
            break
        try:
            game.choose(keys[-1])
        except Exception:  # the table meets the same fault when it makes this move, and deals with it
            break
    return Thought(tuple(keys))


def _choice(game: Game, level: str, seed: int) -> str:
    assert game.decision is not None
    bot = make_bot(level, seed, seconds=THINKING_SECONDS.get(level))
    return game.decision.options[bot.choose(game.clone())].key

"""A question for the bots, as plain data, so that another process can answer it."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from wowtcg.bots import LEVELS, BadBot, make_bot
from wowtcg.bots.advice import Advice, advise
from wowtcg.bots.orders import TeamOrder
from wowtcg.bots.remarks import why_held_back
from wowtcg.game import Game
from wowtcg.message import Message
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
    is_hint: bool = False
    order: tuple[str, int, float] = ("", 0, 0.0)  # a `TeamOrder`'s parts


@dataclass(frozen=True)
class Thought:
    keys: tuple[str, ...]
    fault: Fault | None = None
    advice: Advice | None = None  # for a hint
    remarks: tuple[tuple[int, str], ...] = ()  # a seat, and why it held back


_unpacked = lru_cache(maxsize=32)(unpack)


def think(question: Question) -> Thought:
    """Answer for as long as the decisions are the bots'."""
    deadline = time.monotonic() + RUN_SECONDS
    game = _unpacked(question.snapshot).clone()
    for key in question.answers:
        game.choose(key)
    keys: list[str] = []
    remarks: list[tuple[int, str]] = []
    order = TeamOrder(*question.order)
    while game.decision is not None and game.decision.seat in question.levels:
        try:
            level = question.levels[game.decision.seat]
            if question.is_hint:
                advice = advise(game, question.seed, THINKING_SECONDS[level])
                return Thought((advice.key,), advice=advice)
            key = _choice(game, level, question.seed, order)
            if level != "random" and (why := why_held_back(game, key, order)):
                remarks.append((game.decision.seat, why))
            keys.append(key)
        except BadBot:
            if keys:
                break  # The moves so far are kept, and the next question meets the same failure.
            raise
        except Exception as error:  # a bot tries cards out, and so meets their faults first
            return Thought((*keys, game.decision.options[0].key), Fault.of(error, 0, ""))
        if len(keys) >= question.most or time.monotonic() > deadline:
            break
        try:
            game.choose(keys[-1])
        except Exception:  # the table meets the same fault when it makes this move, and deals with it
            break
    return Thought(tuple(keys), remarks=tuple(remarks))


def _choice(game: Game, level: str, seed: int, order: TeamOrder) -> str:
    assert game.decision is not None
    bot = make_bot(level, seed, seconds=THINKING_SECONDS.get(level))
    bot.order = order
    try:
        return game.decision.options[bot.choose(game.clone())].key
    except Exception as error:
        if level in LEVELS:
            raise
        failed = Message("The bot {name} failed ({cause}). The game is saved.", name=level, cause=repr(error))
        raise BadBot(failed) from error

"""The unit of speed: python-chess plies per CPU second, in seeded random games, measured in the same run."""

import random
import statistics
import time
from collections.abc import Callable
from functools import cache

import chess

from wowtcg.engine.model import state

MOST_PLIES = 200
GAMES = 200
ROUNDS = 5


def measure_plies() -> float:
    rng = random.Random(0)
    plies = 0
    start = time.process_time()
    for _ in range(GAMES):
        board = chess.Board()
        for _ in range(MOST_PLIES):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(rng.choice(moves))
            plies += 1
    return plies / (time.process_time() - start)


plies_per_second = cache(measure_plies)


def median_of_rounds(measure: Callable[[float], list[float]]) -> list[float]:
    """A machine's speed drifts, so each round is given a yardstick of its own."""
    rounds = [measure(measure_plies()) for _ in range(ROUNDS)]
    return [statistics.median(figures) for figures in zip(*rounds, strict=True)]


def heading() -> str:
    build = "uncompiled" if state.__file__.endswith(".py") else "compiled"
    return f"The engine is {build}. One yardstick is {plies_per_second():,.0f} python-chess plies per CPU second."

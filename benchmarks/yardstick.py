"""The unit of speed: python-chess plies per CPU second, in seeded random games, measured in the same run."""

import random
import time
from functools import cache

import chess

from wowtcg.engine import state

MOST_PLIES = 200
GAMES = 200


@cache
def plies_per_second() -> float:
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


def heading() -> str:
    build = "uncompiled" if state.__file__.endswith(".py") else "compiled"
    return f"The engine is {build}. One yardstick is {plies_per_second():,.0f} python-chess plies per CPU second."

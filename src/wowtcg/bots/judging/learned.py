"""The odds of winning a duel, as learned from self-play."""

from __future__ import annotations

import json
import math
from functools import cache
from importlib import resources
from typing import Final

from wowtcg.bots.judging.features import NAMES, observe
from wowtcg.bots.judging.judge import Judge
from wowtcg.bots.judging.network import Network, StoredNetwork
from wowtcg.engine.model.state import State

CAUTION: Final = 0.8  # The odds are trusted only so far, so that a bot far ahead or behind still cares.
SLOPE: Final = 0.004  # It does the same where the odds have flattened out.
LONGEST_ODDS: Final = 12.0
A_RESULT: Final = 0.6  # It is further from a half than any odds come.
HASTE: Final = 0.0002  # It is taken off for each turn, so that a win now beats a win later.


class LearnedJudge(Judge):
    def __init__(self, stored: dict[str, StoredNetwork]) -> None:
        super().__init__()
        self.own_turn: Final = Network(stored["own_turn"], NAMES)
        self.other_turn: Final = Network(stored["other_turn"], NAMES)

    def log_odds(self, game: State, seat: int) -> float:
        network = self.other_turn if game.opposed(game.turn_seat, seat) else self.own_turn
        return max(-LONGEST_ODDS, min(network.output(observe(game, seat)), LONGEST_ODDS))

    def value(self, game: State, seat: int) -> float:
        result = game.result
        if result is not None:
            lead = 0.0 if not result.winners else 1.0 if seat in result.winners else -1.0
            return 0.5 + lead * (A_RESULT - HASTE * min(game.turn, 200))
        odds = self.log_odds(game, seat)
        return 1.0 / (1.0 + math.exp(-CAUTION * odds)) + SLOPE * odds


@cache
def shipped_judge() -> LearnedJudge:
    stored = resources.files("wowtcg.bots.judging").joinpath("network.json").read_text(encoding="utf-8")
    return LearnedJudge(json.loads(stored))

"""A seat's view of the board, with the tactics of the kind of game that is being played."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.naxxramas import Naxxramas
from wowtcg.bots.reading.profiles import READER
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.clock import NO_CAP, Clock
from wowtcg.bots.valuation.encounter import Encounter
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model.state import State
from wowtcg.raids.naxxramas.variant import RAID

DUEL: Final = Encounter()
NAXXRAMAS: Final = Naxxramas()


def board_for(game: State, seat: int, weight_sets: WeightSets, clock: Clock = NO_CAP) -> Board:
    return Board(game, seat, weight_sets, READER, NAXXRAMAS if game.variant is RAID else DUEL, clock)

"""A seat's view of the board, with the tactics of the kind of game that is being played."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import READER
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.clock import NO_CAP, Clock
from wowtcg.bots.valuation.encounter import Encounter
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model.state import State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.rules.duel import DUEL
from wowtcg.raids import module_for
from wowtcg.raids.base.progress import raid_in

_ENCOUNTERS: Final[dict[Variant, Encounter]] = {DUEL: Encounter(False)}


def encounter_for(game: State) -> Encounter:
    """A raid's is the `ENCOUNTER` of the module here that is named for it."""
    found = _ENCOUNTERS.get(game.variant)
    if found is None:
        encounter: Encounter = module_for(raid_in(game).spec.name, "wowtcg.bots.encounters").ENCOUNTER
        found = _ENCOUNTERS[game.variant] = encounter
    return found


def board_for(game: State, seat: int, weight_sets: WeightSets, clock: Clock = NO_CAP) -> Board:
    return Board(game, seat, weight_sets, READER, encounter_for(game), clock)

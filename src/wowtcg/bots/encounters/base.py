"""The tactics that hold in any raid."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from wowtcg.bots.encounters import reserves
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.encounter import Encounter
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics
from wowtcg.engine.terms import HAND
from wowtcg.raids.base.progress import BOSS_SEAT


@mypyc_attr(allow_interpreted_subclasses=True)
class RaidEncounter(Encounter):
    def __init__(self) -> None:
        super().__init__(True)

    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        return weight_sets.boss if seat == BOSS_SEAT else weight_sets.raider

    def atk(self, game: State, card: Card) -> int:
        is_to_attack = card.controller == game.turn_seat == BOSS_SEAT and not game.attacker
        return self.atk_in_attack(game, card) if is_to_attack else characteristics.atk(game, card)

    def atk_in_attack(self, game: State, card: Card) -> int:
        """Most bosses have ATK only while attacking, so the card is read as though it were."""
        if card.controller != BOSS_SEAT:
            return characteristics.atk(game, card)
        attacker, step = game.attacker, game.step
        game.attacker, game.step = card.id, state.ATTACK
        found = characteristics.atk(game, card)
        game.attacker, game.step = attacker, step
        return found

    def inspiration(self, board: Board) -> float:
        return reserves.inspiration(board.game, board.weights)

    def reserve(self, board: Board, card: Card) -> float:
        return 0.0 if card.owner == BOSS_SEAT else reserves.reserve(board.game, board.weights, card)

    def play_bonus(self, board: Board, card: Card) -> float:
        return -reserves.exposure(board.game, board.weights, card) if card.zone == HAND else 0.0

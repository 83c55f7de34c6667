"""What Onyxia's Lair asks for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.hints import Hint
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.powers import CHARACTER, FIRE, HERO, MELEE, OPPOSING, deal
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.onyxia.words import DIE_DECISION, DieForEach, ShareOutDice, stage_of

A_ROLL: Final = 3  # about what a die gives
LAST_STAGE: Final = 3


def _die_for_each(effect: DieForEach) -> Hint:
    return read_effect(deal(A_ROLL, FIRE, CHARACTER & OPPOSING, by=THE_BOSS))


def _shared_dice(effect: ShareOutDice) -> Hint:
    return read_effect(deal(A_ROLL, MELEE, HERO & OPPOSING, by=THE_BOSS))


read_effect.register(DieForEach, _die_for_each)
read_effect.register(ShareOutDice, _shared_dice)


class OnyxiasLair(RaidEncounter):
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        """The whole fight is a last one: nothing is reset, and time is on her side."""
        return weight_sets.boss if seat == BOSS_SEAT else weight_sets.lair

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        return weight_sets.lair.foe_life

    def reserve(self, board: Board, card: Card) -> float:
        """No boss comes after her, so only a sweep is worth saving, and only for the Whelps of stage 2."""
        is_saved = card.owner != BOSS_SEAT and board.profile(card).sweeps and stage_of(board.game) < LAST_STAGE
        return board.weights.sweep if is_saved else 0.0

    def play_bonus(self, board: Board, card: Card) -> float:
        return 0.0  # Nothing that stays in play is held back.

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        """The highest die goes to the weakest of the heroes that still have none."""
        if decision.kind != DIE_DECISION:
            return None
        seat = board.game.cards[decision.subject].controller
        lives = [each.life for each in board.fighters() if each.is_hero and each.card.controller >= seat]
        sign = 1.0 if not lives or lives[0] == min(lives) else -1.0
        return [sign * option.number for option in decision.options]


ENCOUNTER: Final = OnyxiasLair()

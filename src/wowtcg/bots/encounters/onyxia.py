"""What Onyxia's Lair asks for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.hints import Hint
from wowtcg.engine.model.decision import Decision
from wowtcg.powers import CHARACTER, FIRE, HERO, MELEE, OPPOSING, deal
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.onyxia.words import DIE_DECISION, DieForEach, ShareOutDice

A_ROLL: Final = 3  # about what a die gives


def _die_for_each(effect: DieForEach) -> Hint:
    return read_effect(deal(A_ROLL, FIRE, CHARACTER & OPPOSING, by=THE_BOSS))


def _shared_dice(effect: ShareOutDice) -> Hint:
    return read_effect(deal(A_ROLL, MELEE, HERO & OPPOSING, by=THE_BOSS))


read_effect.register(DieForEach, _die_for_each)
read_effect.register(ShareOutDice, _shared_dice)


class OnyxiasLair(RaidEncounter):
    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        """The highest die goes to the weakest of the heroes that still have none."""
        if decision.kind != DIE_DECISION:
            return None
        seat = board.game.cards[decision.subject].controller
        lives = [each.life for each in board.fighters() if each.is_hero and each.card.controller >= seat]
        sign = 1.0 if not lives or lives[0] == min(lives) else -1.0
        return [sign * option.number for option in decision.options]


ENCOUNTER: Final = OnyxiasLair()

"""The threat level, which caps the resources that a raider may keep (R504.2)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.terms import GRAVEYARD
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import Frame
from wowtcg.raids.base import progress
from wowtcg.raids.black_temple.bosses import RANKS, last_met

THREAT_DECISION: Final = "black-temple.threat"  # source: the boss; amount: how many resources must still go


def threat_level(game: State) -> int | None:
    return RANKS[last_met(game)].threat if progress.current_boss(game).id else None


class Shedding(Effect):
    """`picked` holds the resources chosen so far, since one that a replacement saved is not asked for again."""

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.scope.you]
        level = threat_level(game)
        excess = 0 if level is None else len(seat.resources) - level
        options = [
            Option(decision.PICK, card.id)
            for card in seat.resources
            if excess > 0 and card.id not in frame.picked and zones.can_move(game, card, GRAVEYARD)
        ]
        if options:
            boss = progress.current_boss(game)
            game.ask(frame, Decision(seat.index, THREAT_DECISION, options, boss.id, None, 0, excess))
        else:
            game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        frame.picked = [*frame.picked, option.card]
        zones.move(game, game.cards[option.card], GRAVEYARD, NOBODY)


SHEDDING: Final = Shedding()

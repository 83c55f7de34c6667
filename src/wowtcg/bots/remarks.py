"""Why a raider ends its turn with an attack unmade. It rests only on what everyone can see."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.boards import board_for
from wowtcg.bots.orders import HOLD, TeamOrder
from wowtcg.bots.search.lines import is_main
from wowtcg.bots.valuation.combat import full_atk
from wowtcg.bots.weights import TUNED
from wowtcg.engine.model import decision as asks
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT, raid_of

REMARKS: Final = {
    "ordered": Message("Holding off, as you asked."),
    "building": Message("Building up while this boss is mild. Attack it and I will join in."),
    "needed": Message("I need a card ready to survive the boss's next blow."),
    "guarding": Message("Staying ready to protect."),
    "costly": Message("An attack would cost more than it gains."),
}


def why_held_back(game: Game, key: str, order: TeamOrder) -> str | None:
    """A key of `REMARKS`, if that answer passes up an attack."""
    state, decision = game.state, game.decision
    assert decision is not None
    if key != asks.PASS or decision.seat == BOSS_SEAT or not raid_of(state) or not is_main(state, decision):
        return None
    board = board_for(state, decision.seat, TUNED)
    able = {option.card for option in decision.options if option.verb == asks.ATTACK}
    idle = [fighter for fighter in board.fighters() if fighter.card.id in able and full_atk(state, fighter) > 0]
    if not idle:
        return None
    if order.kind == HOLD:
        return "ordered"
    if order.card != state.hero(BOSS_SEAT).id and board.encounter.spares_the_boss(state, board.weights):
        return "building"
    if board.encounter.card_to_keep_ready(state, decision.seat) in [fighter.card.id for fighter in idle]:
        return "needed"
    return "guarding" if all(fighter.protects for fighter in idle) else "costly"

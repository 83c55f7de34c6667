"""The procedures of two cards in Magtheridon's deck."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.message import Message
from wowtcg.powers import ROLL
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.raids.base import progress

TOSSED: Final = Noted("tossed")  # the heroes of those who rolled odd


@dataclass(frozen=True, eq=False)
class RollUntilAllEven(OneOffEffect):
    """R403. `stage` counts this round's dice, and `picked` holds the heroes that its odd ones have picked out."""

    die: Effect
    blow: Effect

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        raiders = progress.living_raiders(game)
        if 0 < frame.stage <= len(raiders) and ROLL.value(game, scope) % 2:
            frame.picked = [*frame.picked, game.seats[raiders[frame.stage - 1]].hero]
        if frame.stage < len(raiders):
            scope.you = raiders[frame.stage]
            frame.stage += 1
            self.die.perform(game, scope)
            return
        scope.you = scope.controller
        if not frame.picked:
            game.finish(frame)
            return
        scope.note(TOSSED.name, frame.picked)
        frame.stage, frame.picked = 0, []
        self.blow.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE

    def wording(self) -> Message:
        return Message(
            "Every raider rolls a die, and the Boss deals 1 melee damage to the hero of each who rolls odd. "
            "This is repeated until all of them roll even at once."
        )


@dataclass(frozen=True, eq=False)
class RuinByCost(OneOffEffect):
    """`ruin` asks for the number. It has a limit, which the card's text should not show, since no cost is above it."""

    ruin: Effect

    def perform(self, game: State, scope: Scope) -> None:
        self.ruin.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.DESTROY

    def wording(self) -> Message:
        return Message("Name a cost. Each opposing ability, ally and equipment of that cost is destroyed.")

"""Landro Longshot flips a coin for as long as you pay."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect


@dataclass(frozen=True, eq=False)
class Gamble(OneOffEffect):
    """`stage` is set while a lost flip waits for the player to pay or to stop."""

    prize: Effect
    stake: Effect

    def wording(self) -> Message:
        return Message("Flip a coin. On a win, draw 2 cards. On a loss, you may pay 2 to flip again.")

    def question(self) -> Message:
        return Message("You lost the flip. Pay 2 to flip again?")

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage:
            game.ask(frame, Decision(scope.you, decision.MAY, YES_OR_NO, scope.source, self))
        elif game.dice.below(2):
            game.finish(frame)
            self.prize.perform(game, scope)
        elif self.stake.possible(game, scope):
            frame.stage = 1
        else:
            game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb == decision.YES:
            frame.stage = 0
            self.stake.perform(game, frame.scope)
        else:
            game.finish(frame)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


CARDS = [
    ally(
        "Landro Longshot",
        "HOA-278",
        cost=2,
        atk=1,
        health=3,
        deals=MELEE,
        tags=("Goblin", "Unique", "Gambler"),
        powers=[power(1, ACTIVATE, discard(1), effect=Gamble(draw(2), pay(2)))],
    )
]

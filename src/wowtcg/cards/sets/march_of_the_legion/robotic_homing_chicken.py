"""The Robotic Homing Chicken blows up when dice match."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect


@dataclass(frozen=True, eq=False)
class MatchingDice(OneOffEffect):
    """`stage` counts the players who have rolled, `picked` holds their rolls, and those who match are `KEPT`."""

    roll: Effect
    blast: Effect

    def wording(self) -> Message:
        return Message(
            "Every player rolls a die. If 2 or more roll alike, destroy this ally and each ally in their parties."
        )

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        seats = game.turn_order()
        if frame.stage:
            frame.picked = [*frame.picked, ROLL.value(game, scope)]
        if frame.stage < len(seats):
            scope.you = seats[frame.stage].index
            frame.stage += 1
            self.roll.perform(game, scope)
            return
        game.finish(frame)
        scope.you = scope.controller
        rolls = frame.picked
        matching = [PLAYERS[seat.index].id for seat, roll in zip(seats, rolls, strict=True) if rolls.count(roll) > 1]
        if matching:
            scope.note(KEPT.name, matching)
            self.blast.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


CARDS = [
    ally(
        "Robotic Homing Chicken",
        "MOL-251",
        cost=1,
        atk=0,
        health=1,
        deals=MELEE,
        tags=("Chicken", "Mechanical"),
        powers=[ELUSIVE, when(start_of_turn(), MatchingDice(roll_die(), destroy(both(THIS, ALLY & of(KEPT)))))],
    )
]

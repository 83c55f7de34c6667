"""Barak the Shamed goes to the highest secret bidder."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import SECRET, Frame
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.flow import in_order
from wowtcg.powers.one_off import OneOffEffect

HIGHEST_BID = 99  # past any hero's health, so a higher one would change nothing


@dataclass(frozen=True, eq=False)
class Auction(OneOffEffect):
    """The bids so far are the scope's secret. In `settlement`, the winner is `CHOSEN` and the bid `CHOSEN_NUMBER`."""

    settlement: Effect

    def wording(self) -> Message:
        return Message(
            "Every player picks a number in secret. Whoever picked the highest gains control of this ally, and you put "
            "that much damage on their hero. You break any tie."
        )

    def question(self) -> Message:
        return Message("Bid in secret for this ally, or break a tie. The winner's hero takes the bid as damage.")

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        seats = game.turn_order()
        bids = scope.noted(SECRET)
        if len(bids) < len(seats):
            options = [Option(decision.NUMBER, 0, bid) for bid in range(HIGHEST_BID + 1)]
            game.ask(frame, Decision(seats[len(bids)].index, decision.X, options, scope.source, self))
        elif frame.stage == 0:
            # The bids are in the open from here on.
            frame.stage = 1
            frame.count = max(bids)
            frame.picked = [PLAYERS[seat.index].id for seat, bid in zip(seats, bids, strict=True) if bid == max(bids)]
        else:
            options = [Option(decision.PICK, player) for player in frame.picked]
            game.ask(frame, Decision(scope.you, decision.CHOOSE, options, scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        scope = frame.scope
        if option.verb == decision.NUMBER:
            scope.note(SECRET, [*scope.noted(SECRET), option.number])
            return
        game.finish(frame)
        scope.note(SECRET, [])
        scope.note(CHOSEN.name, [option.card])
        scope.note(CHOSEN_NUMBER.name, [frame.count])
        self.settlement.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


_SETTLEMENT = in_order([by(CHOSEN, gain_control(THIS)), put_damage(CHOSEN_NUMBER, hero_of(CHOSEN))])

CARDS = [
    ally(
        "Barak the Shamed",
        "HOA-227",
        cost=3,
        atk=5,
        health=5,
        deals=MELEE,
        faction=HORDE,
        tags=("Orc", "Warrior"),
        powers=[when(enters_play(), Auction(_SETTLEMENT))],
    )
]

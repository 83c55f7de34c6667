"""Crawling Claw's game of hands, in which neither player sees the other's choice first."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules.picking import first_player
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import SECRET, Frame
from wowtcg.message import Message
from wowtcg.powers import TARGET
from wowtcg.powers.one_off import OneOffEffect

HANDS = ("Rock", "Parchment", "Sickle")  # Each beats the one before it.


@dataclass(frozen=True, eq=False)
class RockParchmentSickle(OneOffEffect):
    """`stage` is set once you have chosen. `hands` is there for its words to be translated."""

    hands: Effect
    forfeit: Effect

    def wording(self) -> Message:
        return Message(
            "You and that opponent each secretly pick rock, parchment or sickle. "
            "If yours is beaten, this ally can't deal damage this combat."
        )

    def question(self) -> Message:
        return Message("Rock, parchment or sickle? Each beats the one before it, and rock beats sickle.")

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        seat = first_player(game, scope, TARGET) if frame.stage else scope.you
        options = [Option(decision.WORD, 0, 0, hand) for hand in HANDS]
        game.ask(frame, Decision(seat, decision.NAME, options, scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        scope = frame.scope
        hand = HANDS.index(option.word)
        if not frame.stage:
            frame.stage = 1
            scope.note(SECRET, [hand])
            return
        game.finish(frame)
        yours = scope.number(SECRET) % len(HANDS)
        for seat, shown in ((scope.you, yours), (first_player(game, scope, TARGET), hand)):
            emit(game, topics.CHOSE, PLAYERS[seat], game.cards[scope.source], 0, HANDS[shown])
        if hand == (yours + 1) % len(HANDS):
            self.forfeit.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.LOSS

"""Cards on their way into a resource row."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, ids
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules import placing
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.rules.stashing import STASH
from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Keyword
from wowtcg.engine.tree.scope import Frame, Scope

__all__ = ["place_additional", "stash"]


@dataclass(frozen=True, eq=False)
class PlaceAdditional(Effect):
    """CR 412.1c. `picked` holds the cards yet to be placed. Of one that may lie either way, it asks: face up?"""

    what: Selector
    exhausted: bool

    def possible(self, game: State, scope: Scope) -> bool:
        is_barred = ruled(game, topics.CANT_PLACE, PLAYERS[scope.you], NOBODY)
        return not is_barred and len(affected(game, scope, self.what)) > 0

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == 0:
            frame.stage = 1
            frame.picked = ids(affected(game, scope, self.what)) if self.possible(game, scope) else []
        if not frame.picked:
            game.finish(frame)
            return
        card = game.cards[frame.picked[0]]
        options = YES_OR_NO[:1] if placing.can_place_face_up(game, scope.you, card) else []
        if not ruled(game, topics.CANT_PLACE_DOWN, PLAYERS[scope.you], NOBODY):
            options += YES_OR_NO[1:]
        if options and not card.became:
            game.ask(frame, Decision(scope.you, decision.MAY, options, scope.source, self, card.id))
        else:
            frame.picked = frame.picked[1:]

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        card = game.cards[frame.picked[0]]
        frame.picked = frame.picked[1:]
        placing.place(game, frame.scope.you, card, option.verb == decision.NO, self.exhausted)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def place_additional(what: Selector, *, exhausted: bool = False) -> Effect:
    """Place these cards, each face up or down, without using up the turn's resource (CR 412.1c)."""
    return PlaceAdditional(what, exhausted)


def stash(*effects: Effect) -> Keyword:
    """As it enters your resource row face down, you may show it to trigger these. It is blank, so name any dealer."""
    return Keyword(STASH, about=action(steps(*effects)))

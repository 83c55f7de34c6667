"""The Maw of Iso'rath counts allies that may since have left play, which no group finds."""

from __future__ import annotations

from wowtcg.engine import topics
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import ALLY, YOURS
from wowtcg.powers.one_off import OneOffCondition

YOUR_ALLY = ALLY & YOURS


class ThreeAlliesDealtDamage(OneOffCondition):
    def wording(self) -> Message:
        return Message("at least 3 allies of yours dealt damage this turn")

    def is_public(self) -> bool:
        return True

    def holds(self, game: State, scope: Scope) -> bool:
        dealers = {event.other for event in game.history if event.topic == topics.DAMAGED}
        return sum(YOUR_ALLY.matches(game, scope, game.cards[dealer]) for dealer in dealers) >= 3

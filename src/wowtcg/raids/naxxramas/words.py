"""The words that only Naxxramas's cards use, but for Gothik's, which is in `sides`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.tree.nodes import Condition, Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.raids.base import announcements
from wowtcg.raids.base.pile import bring, current_retinue, left
from wowtcg.raids.base.progress import BOSS_SEAT


def _yet_to_come(game: State) -> list[Definition]:
    return [token for token in current_retinue(game).once for _ in range(left(game, token) or 0)]


@dataclass(frozen=True, eq=False)
class Muster(Effect):
    """Puts so many of Kel'Thuzad's nine allies into play, at random."""

    count: int

    def perform(self, game: State, scope: Scope) -> None:
        waiting = _yet_to_come(game)
        game.dice.shuffle(waiting)
        bring(game, waiting[: self.count], game.cards[scope.source])
        if 0 < len(waiting) <= self.count:
            emit(game, topics.ANNOUNCED, game.hero(BOSS_SEAT), NOBODY, 0, announcements.LOSES_IMMUNE)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class Mustering(Condition):
    """Not all of Kel'Thuzad's nine allies have entered play."""

    def holds(self, game: State, scope: Scope) -> bool:
        return bool(_yet_to_come(game))


MUSTERING: Final = Mustering()

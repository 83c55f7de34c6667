"""What a search asks of whatever judges its positions."""

from __future__ import annotations

from wowtcg.engine.model.state import State


class Judge:
    def __init__(self) -> None:
        self.margin = 0.0  # by how much a plan must lead that of the rules of thumb
        self.wants_kill = True  # it is worth a longer search to finish off an opposing hero

    def value(self, game: State, seat: int) -> float:
        """Of a sample, as a turn's action phase begins: from about 0, for a loss, to about 1."""
        raise NotImplementedError

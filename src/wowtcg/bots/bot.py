"""What every bot is."""

from __future__ import annotations

from wowtcg.bots.orders import NO_ORDER
from wowtcg.engine.model.dice import Dice, seeded
from wowtcg.game import Game


class Bot:
    """Answers for whichever seat the game is waiting on. It keeps nothing from one answer to the next.

    `seconds` caps its thinking at a live table. Without it, the same seed and position give the same answer.
    """

    def __init__(self, seed: int, *, seconds: float | None = None) -> None:
        self.seed = seed
        self.seconds = seconds
        self.order = NO_ORDER  # A table sets it, for a raider.

    def choose(self, game: Game) -> int:
        """A place in `game.decision.options`."""
        raise NotImplementedError

    def dice(self, game: Game) -> Dice:
        """Dice that depend on the seed and on the public position, and on nothing hidden."""
        state = game.state
        decision = state.decision
        assert decision is not None
        position = state.turn
        picked = sum(len(frame.picked) for frame in state.frames)
        for part in (len(state.cards), len(state.history), state.step, len(state.chain), picked, len(decision.options)):
            position = position << 12 ^ part
        return seeded((self.seed << 96) + (position << 4 | decision.seat))

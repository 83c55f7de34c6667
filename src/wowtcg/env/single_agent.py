"""One seat of a duel or a raid as a Gymnasium environment, with a bot in each other seat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from wowtcg.bots import make_bot
from wowtcg.env.multi_agent import GameEnv, Observation, Source
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message


class SeatEnv(gymnasium.Env[Observation, int]):
    """An action that is not in the mask loses the game, since Gymnasium's tools may try any."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        decks: Sequence[Source] = (),
        *,
        bot: str = "easy",
        seat: int | None = None,
        raid: str | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        """By default the learner plays the first deck."""
        self.table = GameEnv(decks, raid=raid, **settings)
        self.agent = f"seat_{int(raid is not None) if seat is None else seat}"
        if self.agent not in self.table.possible_agents:
            last = len(self.table.possible_agents) - 1
            raise IllegalSetUp(Message("This game has seats 0 to {last}, and no seat {seat}.", last=last, seat=seat))
        self.observation_space = cast("gymnasium.Space[Observation]", self.table.observation_space(self.agent))
        self.action_space = self.table.action_space(self.agent)
        self.render_mode = render_mode
        self.bot = make_bot(bot, 0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.table.reset(int(self.np_random.integers(2**63)))
        self.bot.seed = int(self.np_random.integers(2**63))
        self._let_bots_move()
        return self.table.observe(self.agent), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table, agent = self.table, self.agent
        if not table.is_legal(action):
            return table.observe(agent), -1.0, True, False, {"illegal_action": True}
        table.step(action)
        self._let_bots_move()
        return table.observe(agent), table.rewards[agent], table.terminations[agent], table.truncations[agent], {}

    def _let_bots_move(self) -> None:
        table, agent = self.table, self.agent
        while table.agent_selection != agent and not (table.terminations[agent] or table.truncations[agent]):
            table.answer(self.bot.choose(table.game))

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that libraries for masked learning look for."""
        return self.table.observe(self.agent)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return self.table.render()


gym_env = SeatEnv

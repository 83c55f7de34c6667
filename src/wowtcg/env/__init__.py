"""The game as a learning environment, for PettingZoo and for Gymnasium. `docs/learning.md` is its manual."""

from wowtcg.env.multi_agent import GameEnv, env
from wowtcg.env.single_agent import SeatEnv, gym_env

__all__ = ["GameEnv", "SeatEnv", "env", "gym_env"]

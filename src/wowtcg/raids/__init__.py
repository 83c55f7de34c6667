"""The raids."""

from wowtcg.raids.base.progress import BOSS_SEAT

__all__ = ["BOSS_SEAT"]

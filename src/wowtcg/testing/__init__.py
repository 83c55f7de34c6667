"""Scenarios: set up a position, act, answer, and assert. See `docs/scenarios.md`."""

from wowtcg.testing.pieces import Piece
from wowtcg.testing.player import Player
from wowtcg.testing.raid import RaidScenario
from wowtcg.testing.scenario import DONE, Scenario, ScenarioError

__all__ = ["DONE", "Piece", "Player", "RaidScenario", "Scenario", "ScenarioError"]

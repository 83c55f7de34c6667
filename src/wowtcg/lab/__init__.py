"""Bots play many games, and a study makes sense of them. See `docs/lab.md`."""

from wowtcg.lab.comparing import Comparison
from wowtcg.lab.duels import DuelStudy, Matrix
from wowtcg.lab.improving import Improvement
from wowtcg.lab.matchups import Duel, Raid
from wowtcg.lab.playing import UnfinishedGame
from wowtcg.lab.raids import RaidStudy
from wowtcg.lab.reports import as_csv, report
from wowtcg.lab.simulating import Progress, simulate
from wowtcg.lab.study import Study
from wowtcg.lab.workers import LabError

__all__ = [
    "Comparison",
    "Duel",
    "DuelStudy",
    "Improvement",
    "LabError",
    "Matrix",
    "Progress",
    "Raid",
    "RaidStudy",
    "Study",
    "UnfinishedGame",
    "as_csv",
    "report",
    "simulate",
]

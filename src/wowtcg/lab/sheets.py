"""Findings as tables, before they are put in a language and a format."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from wowtcg.engine.model.definition import Definition
from wowtcg.lab.statistics import Estimate
from wowtcg.message import Message


@dataclass(frozen=True)
class Share:
    """A rate that is shown without its interval, where a table has no room for it."""

    estimate: Estimate | None


Cell = str | int | float | Definition | Message | Estimate | Share | None


@dataclass(frozen=True)
class Sheet:
    """The first cell of a row names it.

    A page draws the column `plotted` with its intervals, or the `histogram`, or shades the shares of a `grid`.
    """

    title: Message
    columns: list[Message | str]
    rows: list[list[Cell]]
    note: Message | None = None
    plotted: int | None = None
    histogram: Counter[int] = field(default_factory=Counter)
    grid: bool = False

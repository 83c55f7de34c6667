"""A study so far, for a page to draw: the lab's own tables, with the numbers behind their charts."""

from __future__ import annotations

from wowtcg.engine.model.definition import Definition
from wowtcg.lab import Comparison, Improvement, Progress, Study
from wowtcg.lab.reports import table
from wowtcg.lab.sheets import Cell, Sheet
from wowtcg.lab.statistics import Difference, Estimate, figures_of
from wowtcg.lab.study import SingleStudy
from wowtcg.tables.model import Json
from wowtcg.text import Language


def findings(study: Study, progress: Progress, failure: str, language: Language) -> Json:
    """`failure` is the traceback of the first game that failed, if any has."""
    search = study if isinstance(study, Improvement) else None
    measured = search.check if search else study
    versions = measured.studies if isinstance(measured, Comparison) else [measured]
    return {
        "seed": progress.seed,
        "played": progress.played,
        "total": progress.total,
        "failure": failure.strip().rpartition("\n")[2],
        "versions": [
            {"name": each.names[0], "others": each.names[1:], "win_rate": each.win_rate().figures()}
            for each in versions
            if isinstance(each, SingleStudy)
        ],
        "tables": [_drawn(sheet, language) for sheet in (search.measures() if search else study.sheets())],
        "swaps": search and _swaps(search),
    }


def _swaps(search: Improvement) -> list[Json]:
    return [
        {"out": old.key, "in": new.key, "copies": copies, "seldom_used": search.usage.is_seldom(old)}
        for old, new, copies in search.swaps()
    ]


def _drawn(sheet: Sheet, language: Language) -> Json:
    return table(sheet, language) | {
        "cards": [row[0].key if isinstance(row[0], Definition) else None for row in sheet.rows],
        "plotted": sheet.plotted,
        "intervals": [] if sheet.plotted is None else [_interval(row, sheet.plotted) for row in sheet.rows],
        "histogram": sorted(sheet.histogram.items()),
    }


def _interval(row: list[Cell], column: int) -> Json | None:
    """A difference has a `sign`, which is 0 unless its row ends in a verdict."""
    cell = row[column]
    if not isinstance(cell, Estimate):
        return None
    sign = cell.sign * (row[-1] is not None) if isinstance(cell, Difference) else None
    return {**(figures_of(cell) or {}), "sign": sign}

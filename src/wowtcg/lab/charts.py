"""A sheet's chart, as SVG. Its labels stay text, so the reader's browser supplies the Chinese font."""

from __future__ import annotations

import io
import warnings
from typing import Any, Final

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wowtcg.lab.reports import written
from wowtcg.lab.sheets import Share, Sheet
from wowtcg.lab.statistics import Difference, Estimate
from wowtcg.message import Message
from wowtcg.text import Language

WIDTH: Final = 6.4  # inches
COLOURS: Final = {1: "#2166ac", 0: "#8a8f98", -1: "#b2182b"}  # told apart with any colour vision
STYLE: Final[dict[Any, object]] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wowtcg",  # or the same study would give a different file each time
    "text.parse_math": False,  # a deck's name may hold a dollar sign
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
}


def chart(sheet: Sheet, language: Language) -> str:
    """Empty if the sheet has nothing to draw."""
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # The font only measures the labels.
        figure = Figure((WIDTH, 2.8), layout="constrained")
        axes = figure.add_subplot()
        if sheet.histogram:
            _histogram(axes, sheet, language)
        elif sheet.grid:
            _grid(axes, sheet, language)
        elif sheet.plotted is not None and sheet.rows:
            _intervals(axes, sheet, sheet.plotted, language)
        if not axes.has_data():
            return ""
        if not sheet.histogram:
            figure.set_figheight(0.7 + len(sheet.rows) * (0.4 if sheet.grid else 0.27))
        svg = io.StringIO()
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    text = svg.getvalue()
    return text[text.index("<svg") :]


def _name_rows(axes: Axes, sheet: Sheet, language: Language) -> None:
    axes.set_yticks(range(len(sheet.rows)), [written(row[0], language) for row in sheet.rows])
    axes.set_ylim(len(sheet.rows) - 0.5, -0.5)


def _histogram(axes: Axes, sheet: Sheet, language: Language) -> None:
    axes.bar(list(sheet.histogram), list(sheet.histogram.values()), color=COLOURS[1])
    axes.set_xlabel(language.say(Message("Length in turns")))
    axes.set_ylabel(language.say(Message("Games played")))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))


def _intervals(axes: Axes, sheet: Sheet, column: int, language: Language) -> None:
    cells = [row[column] for row in sheet.rows]
    for place, cell in enumerate(cells):
        if isinstance(cell, Estimate):
            has_verdict = sheet.rows[place][-1] is not None
            colour = COLOURS[cell.sign * has_verdict if isinstance(cell, Difference) else 1]
            axes.plot([cell.low, cell.high], [place, place], color=colour, linewidth=2, alpha=0.55)
            axes.plot(cell.value, place, "o", color=colour, markersize=5, clip_on=False)
    if any(isinstance(cell, Difference) for cell in cells):
        axes.axvline(0, color="black", linewidth=0.8)
    else:
        axes.set_xlim(0, 1)
    _name_rows(axes, sheet, language)
    axes.grid(axis="x", alpha=0.3)
    axes.set_xlabel(written(sheet.columns[column], language))
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _grid(axes: Axes, sheet: Sheet, language: Language) -> None:
    shades = matplotlib.colormaps["RdBu"]
    for place, (_, *cells) in enumerate(sheet.rows):
        for column, cell in enumerate(cells):
            if isinstance(cell, Share) and cell.estimate:
                colour = shades(0.2 + 0.6 * cell.estimate.value)
                axes.bar(column, 0.94, 0.96, place - 0.47, color=colour)
                axes.text(column, place, written(cell, language), ha="center", va="center")
    _name_rows(axes, sheet, language)
    axes.set_xticks(range(len(sheet.rows)), [written(column, language) for column in sheet.columns[1:]])

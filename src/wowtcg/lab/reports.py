"""A study's findings in a reader's language: as plain tables, and as CSV."""

from __future__ import annotations

import csv
import io

from wowtcg.decks.cells import escaped
from wowtcg.engine.model.definition import Definition
from wowtcg.lab.sheets import Cell, Share, Sheet
from wowtcg.lab.statistics import Difference, Estimate, Json
from wowtcg.lab.study import Study
from wowtcg.message import Message
from wowtcg.text import Language


def report(study: Study, language: Language) -> Json:
    """Ready for JSON, and all text: a `title`, and `tables` that each have `title`, `columns`, `rows` and `note`."""
    return {"title": language.say(study.title()), "tables": [table(sheet, language) for sheet in study.sheets()]}


def table(sheet: Sheet, language: Language) -> Json:
    return {
        "title": language.say(sheet.title),
        "columns": [written(column, language) for column in sheet.columns],
        "rows": [[written(cell, language) for cell in row] for row in sheet.rows],
        "note": written(sheet.note, language),
    }


def written(cell: Cell, language: Language) -> str:
    match cell:
        case None | Share(None):
            return ""
        case Message():
            return language.say(cell)
        case Definition():
            return language.card_name(cell)
        case Share(Estimate(value)):
            return f"{value:.0%}"
        case Difference(value, low, high):
            return f"{value * 100:+.1f} ({low * 100:+.1f}, {high * 100:+.1f})"
        case Estimate(value, low, high):
            return f"{value:.1%} ({low * 100:.1f}-{high * 100:.1f})"
        case float():
            return f"{cell:.1f}"
    return str(cell)


def as_csv(study: Study, language: Language) -> str:
    """One figure to a line, with rates as fractions, which suits a pivot table."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["table", "row", "column", "value", "low", "high"])
    for sheet in study.sheets():
        for name, *cells in sheet.rows:
            for column, cell in zip(sheet.columns[1:], cells, strict=True):
                if values := _values(cell, language):
                    writer.writerow(
                        [*[escaped(written(label, language)) for label in (sheet.title, name, column)], *values]
                    )
    writer.writerow([language.say(Message("Who played")), "", "", *_values(study.title(), language)])
    return text.getvalue()


def _values(cell: Cell, language: Language) -> list[object]:
    match cell:
        case None | Share(None):
            return []
        case Estimate(value, low, high) | Share(Estimate(value, low, high)):
            return [round(value, 6), round(low, 6), round(high, 6)]
        case int() | float():
            return [cell, "", ""]
    return [escaped(written(cell, language)), "", ""]

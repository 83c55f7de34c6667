"""The tab-separated tables beside this file, which a spreadsheet opens too."""

from __future__ import annotations

from pathlib import Path


def path_of(table: str) -> Path:
    return Path(__file__).with_name(f"{table}.tsv")


def rows(table: str) -> list[list[str]]:
    """All but the heading. A row leaves out its empty cells at the end."""
    return [line.split("\t") for line in path_of(table).read_text(encoding="utf-8").splitlines()[1:]]

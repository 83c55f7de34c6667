"""CSV and its kin, with a header row or without."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from wowtcg.cards.pool import is_starting_hero
from wowtcg.decks import names
from wowtcg.decks.cells import escaped, unescaped
from wowtcg.decks.deck import Deck, counted, listed_type
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.folding import fold, one_line, plain
from wowtcg.decks.formats import text
from wowtcg.decks.formats.card_lines import identify
from wowtcg.decks.formats.headings import heading, may_mean_side
from wowtcg.decks.formats.lines import LONGEST_LINE, Line, Section, whole_number
from wowtcg.message import Message
from wowtcg.text import Language

DELIMITERS: Final = ",;\t|，"
MOST_COLUMNS: Final = 40
NAME_COLUMNS: Final = 6  # how far along a row a name is looked for, where no header says
TITLE: Final = "Title"  # the section of the row that holds the deck's name

_RULE: Final = re.compile(r"^(?=[^\n]*\|)[ |:]*-[ |:-]*$", re.MULTILINE)  # what Markdown puts under a header row
_ONE_CELL: Final = re.compile(r'^"((?:[^"\n]|"")*)";*$', re.MULTILINE)

_COLUMNS: Final = {
    word: column
    for column, words in {
        "name": "name card cardname cardtitle title 名称 名稱 牌名 卡名 卡牌 卡牌名称 卡牌名稱",
        "count": "count qty quantity copies amount main maindeck 数量 數量 张数 張數 主牌",
        "side": "side sidedeck sideboard sb 备牌 備牌 备用牌 備用牌",
        "set": "set setcode setname edition expansion 系列 版本",
        "number": "number no num cardnumber collectornumber 编号 編號",
        "type": "type cardtype 类型 類型 类别 類別",
        "figure": "cost atk attack health 费用 費用 攻击力 攻擊力 生命值",
        "section": "section board zone category 区域 區域 分区 分區",
    }.items()
    for word in words.split()
}


class Row(NamedTuple):
    number: int
    written: str
    cells: list[str]


Columns = dict[str, int]


def unwrapped(content: str) -> str:
    """Where it expects semicolons, Excel takes each row of a table with commas for one cell, and saves it so."""
    first = _ONE_CELL.search(content)
    if first and _header(first[1][: LONGEST_LINE * 4].split(",")):
        return _ONE_CELL.sub(lambda cell: cell[1].replace('""', '"'), content)
    return content


def delimiter_of(lines: list[tuple[int, str]], content: str) -> str | None:
    """The delimiter that sets numbers or column names apart in most lines, or None if this is no table."""
    sample = [line[: LONGEST_LINE * 4] for _, line in lines[:60]]

    def fitting(delimiter: str) -> int:
        rows = [[cell for cell in line.replace('"', "").split(delimiter) if fold(cell)] for line in sample]
        if any(_header(cells) for cells in rows):
            return len(sample) + 1
        return sum(len(cells) > 1 and any(whole_number(cell) is not None for cell in cells) for cells in rows)

    if _RULE.search(content) and fitting("|"):
        return "|"
    best = max(DELIMITERS, key=fitting)
    return best if fitting(best) * 3 > len(sample) else None


def sources(content: str, delimiter: str) -> Iterator[text.Source]:
    """Each header row governs the rows down to the next. Markdown's may be in any language."""
    ruled = {number - 1 for number, line in enumerate(content.split("\n"), 1) if _RULE.match(line)}
    tables: list[tuple[Row | None, list[Row]]] = [(None, [])]
    for row in _rows(content, delimiter):
        if _header(row.cells) or (row.number in ruled and not any(map(names.named, row.cells[:NAME_COLUMNS]))):
            tables.append((row, []))
        else:
            tables[-1][1].append(row)
    for header, rows in tables:
        if header is None and len(tables) > 1:
            yield from map(_as_text, rows)
            continue
        named = _header(header.cells) if header else {}
        columns = named if named.keys() & {"count", "side"} else _guess_columns(rows, header) | named
        for row in rows:
            yield from _read_row(row, columns, guessed=not named)


def write(deck: Deck, speech: Language) -> str:
    """The name comes first and in quotes, so it stays one cell where a spreadsheet expects semicolons."""
    rows: list[list[object]] = [["Name", "Count", "Set", "Number", "Type", "Section"]]
    if name := one_line(deck.name):
        rows.append([escaped(name), "", "", "", "", TITLE])
    for section, cards in (("Hero", (deck.hero,)), ("Main", deck.cards), ("Side", deck.side)):
        for card, count in counted(cards).items():
            rows.append([speech.card_name(card), count, card.set_code, card.number, listed_type(card), section])
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return file.getvalue()


def _rows(content: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(content), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and _swallows_cards(cells, delimiter):
                raise csv.Error
            if any(cells) and fold("".join(cells)) not in ("", "sep"):  # Excel's "sep=;"
                yield _row(number, cells[:MOST_COLUMNS], delimiter)
            number = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableDeck(Message("Line {line} of the table has a cell that never ends.", line=number)) from error


def _swallows_cards(cells: list[str], delimiter: str) -> bool:
    """A quote that is never closed takes in the rows below it, where a note of several lines does no harm."""
    below = [line for cell in cells for line in cell.split("\n")[1:] if delimiter in line]
    return any(names.named(part[:LONGEST_LINE]) for line in below[:3] for part in line.split(delimiter)[:NAME_COLUMNS])


def _row(number: int, cells: list[str], delimiter: str) -> Row:
    tidy = [one_line(cell[:LONGEST_LINE]) for cell in cells]
    written = delimiter.join(tidy).strip(delimiter).replace("\t", " ")
    for place, (first, second) in enumerate(pairwise(tidy[:NAME_COLUMNS]) if delimiter in ",，" else []):
        if first[-1:].isalpha() and second[:1].isalpha() and names.named(name := f"{first}, {second}"):
            return Row(number, written, [*tidy[:place], name, *tidy[place + 2 :]])  # a name's comma, left unquoted
    return Row(number, written, tidy)


def _header(cells: list[str]) -> Columns:
    columns: Columns = {}
    for place, cell in enumerate(cells):
        if column := _COLUMNS.get(fold(cell)):
            columns.setdefault(column, place)
    if "number" in columns and not columns.keys() & {"count", "set"}:
        columns["count"] = columns.pop("number")
    names_cards = "name" in columns or {"set", "number"} <= columns.keys()
    is_header = (
        len(columns.keys() - {"figure"}) > 1 and names_cards and all(whole_number(cell) is None for cell in cells)
    )
    return columns if is_header else {}


def _guess_columns(rows: list[Row], header: Row | None) -> Columns:
    """The names are where the real cards are, and the counts next to them."""
    cards = [
        (place, row) for row in rows[:200] for place, cell in enumerate(row.cells[:NAME_COLUMNS]) if names.named(cell)
    ]
    if not cards:
        return {}
    name = Counter(place for place, _ in cards).most_common(1)[0][0]
    rows = [row for place, row in cards if place == name]
    numeric = []
    for place in range(max(len(row.cells) for row in rows)):
        numbers = [whole_number(cell) or 0 for row in rows if (cell := _cell(row, place))[:1].isdecimal()]
        numbers_the_rows = len(numbers) > 4 and numbers == sorted(set(numbers))
        title = _COLUMNS.get(fold(_cell(header, place)), "count") if header else "count"
        if len(numbers) * 2 > len(rows) and not numbers_the_rows and title == "count":
            numeric.append(place)
    marked = [place for place in numeric if any(_cell(row, place).endswith(tuple("xX×张張")) for row in rows)]
    counts = marked or [place for place in numeric if abs(place - name) == 1] or numeric
    if len(counts) > 1:
        raise UnreadableDeck(
            Message("More than one column could be the count. Add a header row that has Name and Count in it.")
        )
    return {"name": name} | ({"count": counts[0]} if counts else {})


def _cell(row: Row, place: int | None) -> str:
    return row.cells[place] if place is not None and place < len(row.cells) else ""


def _as_text(row: Row) -> text.Source:
    return row.number, " ".join(row.cells)


def _read_row(row: Row, columns: Columns, guessed: bool) -> list[text.Source]:
    cell = {column: _cell(row, columns.get(column)) for column in set(_COLUMNS.values())}
    if cell["section"].title() == TITLE:
        return [(row.number, f"Name: {unescaped(cell['name'])}")]
    key = f"{cell['set']} {cell['number']}".strip()
    line = Line(row.number, row.written, plain(cell["name"] or key), notes=(key, cell["set"]))
    is_card = identify(line)
    is_remark = row.written.startswith(("#", "//")) or heading(line.name) or not fold(line.name)
    if is_remark or not (is_card or whole_number(cell["count"]) is not None):
        return [_as_text(row)]
    hints = [cell["section"], cell["type"]]
    if guessed:
        hints = [each for place, each in enumerate(row.cells) if place not in columns.values()]
        line.notes += tuple(hints)
    for found in filter(None, map(heading, hints)):
        line.section = line.section or found.section
        line.kinds |= found.kinds
    if cell["section"] and not line.section and may_mean_side(cell["section"]):
        line.doubtful_heading = cell["section"]
    if "count" in columns and (cell["count"] or not any(map(is_starting_hero, names.named(line.name)))):
        line.count = whole_number(cell["count"])
    return _with_side(line, cell["side"], has_count=bool(cell["count"]))


def _with_side(line: Line, side: str, has_count: bool) -> list[text.Source]:
    """A side deck column holds a count of its own, or a yes or no."""
    if fold(side) in ("", "0", "n", "no", "false", "否"):
        return [line]
    if fold(side) in ("y", "yes", "true", "x", "是"):
        return [replace(line, section=Section.SIDE)]
    aside = replace(line, section=Section.SIDE, count=whole_number(side))
    return [line, aside] if has_count else [aside]

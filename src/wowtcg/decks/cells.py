"""Text in a spreadsheet's cell, where a deck's name that looks like a formula would be run."""

import re
from typing import Final

_FORMULA: Final = re.compile(r"'*[=+\-@＝＋－＠\t\r]")


def escaped(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescaped(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell

"""Text with its keywords, symbols and cards marked, so that a page can style them.

While a sentence is built, the marks travel inside the string as private-use characters.
"""

from __future__ import annotations

import re
from typing import Final, NotRequired, TypedDict

# The kinds of span, and what `ref` is for each.
TEXT: Final = "text"
KEYWORD: Final = "keyword"  # its English name, for `keyword_help`
COST: Final = "cost"  # the number or X
ACTIVATE: Final = "activate"
ARROW: Final = "arrow"
ICON: Final = "icon"  # the English name of its damage type or class
CARD: Final = "card"  # its key, or nothing where rules text gives only a name
PLAYER: Final = "player"  # the seat

_OPEN, _MIDDLE, _CLOSE = "\ue000", "\ue001", "\ue002"
_MARKED: Final = re.compile(f"{_OPEN}([^{_MIDDLE}]*){_MIDDLE}(\\w+):([^{_CLOSE}]*){_CLOSE}")
_SECOND_STOP: Final = re.compile(f"([.!?…。！？]{_MIDDLE}[^{_CLOSE}]*{_CLOSE})[.。]")
_NO_MARKS: Final = str.maketrans("", "", _OPEN + _MIDDLE + _CLOSE)


class Span(TypedDict):
    kind: str
    text: str
    ref: NotRequired[str]


def marked(text: str, kind: str, ref: str = "") -> str:
    """The text may be a user's, and so is not trusted to be free of marks."""
    return f"{_OPEN}{text.translate(_NO_MARKS)}{_MIDDLE}{kind}:{ref}{_CLOSE}"


def plain(text: str) -> str:
    return _MARKED.sub(r"\1", text)


def with_one_stop(text: str) -> str:
    """A name such as "Owned!" brings its own."""
    return _SECOND_STOP.sub(r"\1", text)


def spans(text: str) -> list[Span]:
    found: list[Span] = []
    end = 0
    for match in _MARKED.finditer(text):
        found.append({"kind": TEXT, "text": text[end : match.start()]})
        found.append({"kind": match[2], "text": match[1], "ref": match[3]})
        end = match.end()
    found.append({"kind": TEXT, "text": text[end:]})
    return [span for span in found if span["text"]]


def resources(amount: str) -> str:
    return marked(f"({amount})", COST, amount)

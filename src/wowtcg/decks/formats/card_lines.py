"""One line of text as a count and a name.

Names hold digits, colons and an x of their own ("Chasing A-Me 01", "X-51 Nether-Rocket"), so each way to split a
line is tried until one gives a real card.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from wowtcg.cards.pool import is_starting_hero
from wowtcg.decks import names
from wowtcg.decks.formats.lines import LONGEST_LINE, Layout, Line, Section, whole_number

_TIMES: Final = "[x×*✕✖]"
_NUMERALS: Final = {"一": 1, "二": 2, "两": 2, "兩": 2, "三": 3, "四": 4}
_SHEETS: Final = r"(?P<count>\d+|[一二两兩三四]) ?[张張]"
_COUNT: Final = r"(?P<count>\d+)"
_NAME: Final = "(?P<name>.+?)"
_YEAR: Final = r"(?:19|20)\d\d\b"

# In the order in which they are tried. One with no layout holds only if it gives a real card.
_SPLITS: Final = [
    (re.compile(pattern, re.IGNORECASE), layout)
    for pattern, layout in (
        (rf"{_COUNT} ?{_TIMES}(?: |(?![a-z-])){_NAME}", Layout.COUNTED),
        (rf"{_SHEETS} ?{_NAME}", Layout.COUNTED),
        (rf"(?!{_YEAR}){_COUNT}(?:[.,:;)、]? |[,:;、]|(?=[\[一-鿿]))(?:[-–—] )?{_NAME}", Layout.COUNTED),
        (rf"[(\[]?{_TIMES} ?{_COUNT}[)\]]? {_NAME}", Layout.COUNTED),
        (rf"{_NAME} ?[(\[]?(?<![a-z]){_TIMES} ?{_COUNT}[)\]]?", Layout.COUNTED),
        (rf"{_NAME} ?[(\[]?(?:{_SHEETS})[)\]]?", Layout.COUNTED),
        (rf"{_NAME} [(\[]?{_COUNT} ?{_TIMES}[)\]]?", Layout.COUNTED),
        (rf"[(\[]?{_COUNT}[)\]]? ?{_NAME}", None),
        (rf"{_COUNT} ?{_TIMES}{_NAME}", None),
        (rf"{_NAME}{_TIMES}{_COUNT}", None),
        (rf"{_NAME} ?[(\[](?!{_YEAR}){_COUNT}[)\]]", Layout.LOOSE),
        (rf"{_NAME} (?P<count>[1-4])", None),  # "Through the Dark Portal" is a card as well as a set.
        (_NAME, None),
        (rf"{_NAME} ?[-–—:,;=]? ?(?<!\d)(?!{_YEAR}){_COUNT}", Layout.LOOSE),
        (_NAME, Layout.BARE),
    )
]
_NOTE: Final = re.compile(r"[(\[{【]([^()\[\]{}【】]*)[)\]}】](?: #?(\d+)$)?")
_TWO_LANGUAGES: Final = re.compile(r"[^ -~]+ ?/? ?([A-Za-z\"][ -~]+)|([A-Za-z\"][ -~]+?) ?/? ?[^ -~]+")
_BACK: Final = re.compile(r"(?:back(?: ?face| ?side)?|flip(?:ped)?|背面|反面)$", re.IGNORECASE)


def card_line(number: int, written: str, text: str) -> Line:
    """`text` is the part of what was written that holds the count and the name."""
    guess = None
    for pattern, layout in _SPLITS if len(text) <= LONGEST_LINE else []:
        if match := pattern.fullmatch(text):
            count = match.groupdict().get("count")
            line = Line(number, written, match["name"], layout=layout or (Layout.COUNTED if count else Layout.BARE))
            line.count = _NUMERALS.get(count) or whole_number(count) if count else 1
            if identify(line):
                return line
            guess = guess or (line if layout else None)
    return guess or Line(number, written, text[:LONGEST_LINE], layout=Layout.BARE)


def identify(line: Line) -> bool:
    """Part the line's name from what stands around it. True if that leaves a real card."""
    notes = tuple(" ".join(filter(None, note)) for note in _NOTE.findall(line.name))
    bare = _NOTE.sub(" ", line.name).strip()
    for name in _readings(line.name, bare, notes):
        if names.named(name):
            line.name = name
            line.notes += notes
            return True
    front = _BACK.sub("", whole := bare or " ".join(notes))
    if front != whole and any(map(is_starting_hero, names.namesakes(front))):
        line.name, line.section = front.strip(" -"), Section.HERO
        return True
    line.name = whole
    return False


def _readings(name: str, bare: str, notes: tuple[str, ...]) -> Iterator[str]:
    yield bare
    if notes:
        yield name
    # Where a name is given in both languages, the English is the surer: a Chinese one may be the writer's own.
    if both := _TWO_LANGUAGES.fullmatch(bare):
        yield both[1] or both[2]
    if not any(letter.isascii() and letter.isalnum() for letter in bare):
        yield from notes

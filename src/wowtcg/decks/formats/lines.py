"""What every format is first read into: counts and names as written, not yet looked up."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Final

from wowtcg.cards.formats import MOST_CARDS
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.legality import too_many_cards
from wowtcg.message import Message

MOST_LINES: Final = 5000
LONGEST_LINE: Final = 150  # No card's line comes near it, so a longer one is not searched for a name.

_NUMBER: Final = re.compile(r"\d+(?:[.,]\d\d?|[.,]\d+(?=E))?(?:E\+?\d\d?)?", re.IGNORECASE)


class Section(StrEnum):
    HERO = auto()
    MAIN = auto()
    SIDE = auto()
    MAYBE = auto()  # cards that the author lists as not being in the deck


class Layout(Enum):
    """How sure it is that the line is meant as a card."""

    COUNTED = auto()  # "4 Parvink"
    LOOSE = auto()  # "Parvink 4", but also "Rush 2"
    BARE = auto()  # "Parvink", but also any title


@dataclass
class Line:
    number: int
    written: str
    name: str
    count: int | None = 1  # None where it is not a whole number
    layout: Layout = Layout.COUNTED
    section: Section | None = None  # None where the line itself does not say
    kinds: int = 0  # the card types of its heading
    notes: tuple[str, ...] = ()  # what else stands by the name: perhaps its set
    may_be_title: bool = False
    doubtful_heading: str = ""  # one above it that may mean "side deck"


@dataclass
class Listing:
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    cards: int = 0
    code_page: str = ""  # If the file was saved in another, what is not ASCII is garbled.

    def add(self, line: Line) -> None:
        if line.count == 0 or line.section is Section.MAYBE:
            return
        self.lines.append(line)
        self.cards += line.count or 1
        # The hero, its back and a side deck come on top of the deck, whose own size is checked once they are known.
        if self.cards > MOST_CARDS + 100:
            raise UnreadableDeck(too_many_cards())


def check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise UnreadableDeck(Message("A deck list may have at most {most} lines.", most=MOST_LINES))


def whole_number(written: str) -> int | None:
    """Spreadsheets may write 4 as "4.0", "4,00" or "4.00E+00". "1,000" could be either of two numbers."""
    match = _NUMBER.fullmatch(written.strip(" 'xX×张張"))
    number = float(match[0].replace(",", ".")) if match else 0.5
    return int(min(number, MOST_CARDS * 10)) if number.is_integer() else None

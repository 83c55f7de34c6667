"""Headings and totals in the writer's own words, which only the lines round them can tell from cards."""

from __future__ import annotations

import re
from typing import Final

from wowtcg.cards.formats import CLASSIC
from wowtcg.decks import names
from wowtcg.decks.formats.headings import may_mean_side
from wowtcg.decks.formats.lines import Layout, Line, Listing, Section

Headings = dict[int, str]  # as written, by line number

_NUMBER: Final = re.compile(r"\d{1,4}")
SIDE_CARDS: Final = CLASSIC.side or 0
_LONGEST_GROUP: Final = 100  # in lines


def take_headings(listing: Listing) -> Headings:
    """Takes out each line such as "Characters: 6" whose number counts the cards below it, and each like "Sidebaord"."""
    lines = listing.lines
    found = {
        line.number: line.written
        for place, line in enumerate(lines)
        if _is_no_card(line)
        and (_counts_those_below(line, lines[place + 1 : place + _LONGEST_GROUP]) or _is_side_heading(line, lines))
        and not names.is_misspelt(line.name)
    }
    lines[:] = [line for line in lines if line.number not in found]
    return found


def take_total(listing: Listing) -> None:
    """Takes out a last line that states the number of cards, with the hero or without, in whatever language."""
    if len(listing.lines) > 2 and _is_no_card(last := listing.lines[-1]):
        total = sum(line.count or 1 for line in listing.lines[:-1])
        stated = {int(number) for number in _NUMBER.findall(last.written) if int(number) > 4}
        if stated & {total, total - 1} and not names.is_misspelt(last.name):
            listing.lines.pop()


def mark_doubts(listing: Listing, own: Headings, sections: list[int]) -> None:
    """Cards under a heading that may mean "side deck" are asked about. `sections` are the lines that begin one."""
    main = [line for line in listing.lines if line.section is Section.MAIN]
    has_side = any(line.section is Section.SIDE for line in listing.lines)
    total = sum(line.count or 1 for line in main)
    # A side deck has a shape in any language: ten cards after a whole deck.
    above_ten = _above_the_last(main, SIDE_CARDS) if total >= CLASSIC.size + SIDE_CARDS and not has_side else range(0)
    for number, written in own.items():
        if may_mean_side(written) or number in above_ten:
            end = min((each for each in sections if each > number), default=None)
            for line in main:
                if number < line.number and (end is None or line.number < end):
                    line.doubtful_heading = written


def _above_the_last(lines: list[Line], cards: int) -> range:
    """Where a heading would stand that had exactly this many cards below it."""
    for place in range(len(lines) - 1, 0, -1):
        cards -= lines[place].count or 1
        if cards == 0:
            return range(lines[place - 1].number, lines[place].number)
    return range(0)


def _is_no_card(line: Line) -> bool:
    return line.layout is not Layout.COUNTED and line.section is not Section.HERO and not names.named(line.name)


def _is_side_heading(line: Line, lines: list[Line]) -> bool:
    """Above all the cards, it is a title."""
    return line is not lines[0] and line is not lines[-1] and may_mean_side(line.name)


def _counts_those_below(line: Line, below: list[Line]) -> bool:
    """They must be laid out otherwise, and their group must end where the count is reached."""
    left = (line.count or 0) if line.layout is Layout.LOOSE else 0
    for place, each in enumerate(below):
        if left <= 0 or each.layout is Layout.LOOSE:
            return False
        left -= each.count or 1
        if left == 0:
            after = below[place + 1] if place + 1 < len(below) else None
            return after is None or after.number > each.number + 1 or _is_no_card(after)
    return False

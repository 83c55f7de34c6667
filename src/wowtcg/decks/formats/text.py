"""Lists as players type them, and Magic Workstation's, which are such a list with "SB:" and sets in brackets."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Final

from wowtcg.cards.pool import is_starting_hero
from wowtcg.decks import names
from wowtcg.decks.deck import Deck, counted, listed_type
from wowtcg.decks.folding import fold, one_line, plain
from wowtcg.decks.formats import own_headings
from wowtcg.decks.formats.card_lines import card_line
from wowtcg.decks.formats.headings import REMARK_LABELS, TITLE_LABELS, Heading, group_heading, heading
from wowtcg.decks.formats.lines import LONGEST_LINE, Layout, Line, Listing, Section
from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.text import Language

# A line of text with its number, or a row that a table has already split into a count and a name.
Source = tuple[int, str] | Line

_COMMENT: Final = re.compile(r"(?:#|//|;|--(?= ))[#/;\s]*")
_END_COMMENT: Final = re.compile(r" (?:#(?!\d)|//|-- ).*")
_MARKUP: Final = re.compile(r"^(?:[-–—*+>o] |[•·‧◦▪■●○‣] ?)+|\*\*|`|[,;]$", re.IGNORECASE)
_TAGS: Final = re.compile(  # of forums and web pages, with their links
    r"\[/?(?:[biusc*]|url|color|size|font|list|quote|code|center|left|right|spoiler|card|cards|deck)(?:=[^\]]*)?\]"
    r"|</?(?:[abiup]|br|li|ul|ol|em|strong|span|font|div|h\d)(?: [^<>]*)?/?>|\(https?://[^\s)]*\)|https?://[^\s\[\]]*",
    re.IGNORECASE,
)
# Big5's full-width digits are these list numbers in GBK, and would pass for other counts.
_GARBLED_DIGIT: Final = re.compile("[⒈-⒛]")
_LABELLED: Final = re.compile(r"(?P<label>[^:=]{1,30}?) ?(?:[:=：]| [-–—]+ |[–—])\s*(?P<rest>.*\w.*|.+)")
_HERO_AND_NAME: Final = re.compile(r"(?:hero\b|英雄)[ -]*(.*\w.*)", re.IGNORECASE)
_ONLY_CELL: Final = re.compile(r'"(.+)"[,; ]*|(.+?)[,;]{2,}')  # a list that a spreadsheet has saved
_ORDINAL: Final = re.compile(r"^\s*(\d{1,4})[.)、]\s*(?=\D|(?<=\s))")

_GROUPS: Final = {
    "Hero": Message("Master Heroes"),
    "Ability": Message("Abilities"),
    "Ally": Message("Allies"),
    "Equipment": Message("Equipment"),
    "Quest": Message("Quests"),
    "Location": Message("Locations"),
}


def sources(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """In a list that a word processor has numbered, "3." is no count."""
    ordinals = [int(match[1]) for _, text in lines if (match := _ORDINAL.match(text))]
    if max(ordinals, default=0) > 2 and all(after in (1, before + 1) for before, after in pairwise([0, *ordinals])):
        return [(number, _ORDINAL.sub("", text)) for number, text in lines]
    return lines


def arrange(lines: Iterable[Source], listing: Listing) -> Listing:
    """Put each card under its heading, and tell the titles from the cards."""
    reader = _Reader(listing)
    for source in lines:
        if isinstance(source, Line):
            reader.card(source)
        else:
            reader.text(*source)
    own = reader.own_headings | own_headings.take_headings(listing)
    own_headings.take_total(listing)
    own_headings.mark_doubts(listing, own, reader.sections)
    _take_titles(listing, reader.first_heading)
    return listing


def write(deck: Deck, speech: Language) -> str:
    def block(title: Message, copies: dict[Definition, int]) -> str:
        rows = [f"{count} {_unmistakable(card, speech)}" for card, count in copies.items()]
        return "\n".join([f"{speech.say(title)} ({sum(copies.values())})", *rows])

    top = [Message("Deck name: {name}", name=one_line(deck.name))] if one_line(deck.name) else []
    top.append(Message("Hero: {hero}", hero=_unmistakable(deck.hero, speech)))
    blocks = ["\n".join(map(speech.say, top))]
    for kind, group in groupby(counted(deck.cards).items(), lambda entry: listed_type(entry[0])):
        blocks.append(block(_GROUPS[kind], dict(group)))
    if deck.side:
        blocks.append(block(Message("Side deck"), counted(deck.side)))
    return "\n\n".join(blocks) + "\n"


def _unmistakable(card: Definition, speech: Language) -> str:
    name = speech.card_name(card)
    return name if names.namesakes(name) == [card] else f"{name} ({card.key})"


class _Reader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.section = Section.MAIN
        self.kinds = 0
        self.hero_is_next = False
        self.first_heading: int | None = None
        self.own_headings: own_headings.Headings = {}
        self.sections: list[int] = []

    def card(self, line: Line) -> None:
        line.section = line.section or (Section.HERO if self.hero_is_next else self.section)
        line.kinds = line.kinds or self.kinds
        self.hero_is_next = False
        self.listing.add(line)

    def text(self, number: int, raw: str) -> None:
        written = one_line(raw[: LONGEST_LINE * 6])
        if cell := _ONLY_CELL.fullmatch(written):
            written = cell[1].replace('""', '"') if cell[1] else cell[2]
        if self._is_title(written):
            return
        if self.listing.code_page and _GARBLED_DIGIT.search(written):
            self.card(Line(number, written, written[:LONGEST_LINE]))
            return
        text = plain(_TAGS.sub(" ", written))
        if comment := _COMMENT.match(text):
            self._comment(number, written, text[comment.end() :])
        elif not _is_remark(text):
            self._statement(number, written, _MARKUP.sub("", _END_COMMENT.sub("", text)).strip())

    def _is_title(self, written: str) -> bool:
        """A line such as "Name: Rush". The title is taken as it was typed."""
        match = _LABELLED.fullmatch(written)
        if not match or (label := fold(match["label"])) not in TITLE_LABELS:
            return False
        is_heading = heading(label) and (heading(written) or _is_counted_card(match["rest"]))
        if is_heading or (self.listing.title and names.named(card_line(0, "", match["rest"]).name)):
            return False
        self.listing.title = self.listing.title or match["rest"]
        return True

    def _comment(self, number: int, written: str, text: str) -> None:
        """Many programs write their headings, and the hero, as comments."""
        if found := heading(text):
            self._begin(number, found)
        elif hero := _HERO_AND_NAME.fullmatch(text):
            line = card_line(number, written, hero[1].lstrip(":=–— "))
            if names.named(line.name) or names.is_misspelt(line.name):
                line.section = Section.HERO
                self.card(line)
        elif not self._is_title(text) and self.listing.lines:
            self.own_headings[number] = text

    def _statement(self, number: int, written: str, text: str) -> None:
        if not fold(text):
            return
        if found := heading(text):
            self._begin(number, found)
        elif (match := _LABELLED.fullmatch(text)) and (found := heading(match["label"])):
            whole = card_line(number, written, text)
            if names.named(whole.name) and _LABELLED.fullmatch(whole.name):  # a name with a colon: "4 任务：地狱岩床"
                self.card(whole)
            else:
                self._headed_card(card_line(number, written, match["rest"]), found, fold(match["label"]))
        elif (hero := _HERO_AND_NAME.fullmatch(text)) and names.named(hero[1]):
            self.card(Line(number, written, hero[1], section=Section.HERO))
        else:
            line = card_line(number, written, text)
            if self.listing.lines and not names.named(line.name) and (found := group_heading(text)):
                self._begin(number, found)
            elif text.endswith(":") and self._is_own_heading(line):
                self.own_headings[number] = text
                self._begin(number, Heading())
            else:
                self.card(line)

    def _is_own_heading(self, line: Line) -> bool:
        """Such as "Removal:". A garbled one may be the side deck's, so it is reported instead."""
        legible = line.written.isascii() or not self.listing.code_page
        return legible and line.layout is not Layout.COUNTED and not names.is_misspelt(line.name)

    def _headed_card(self, line: Line, found: Heading, label: str) -> None:
        """As in "Hero: Elendril", "SB: 2 Vanquish" or "Allies: 4 Parvink"."""
        if found.section is Section.HERO or label == "sb":
            line.section = line.section or found.section
        elif found == Heading() and not names.named(line.name):
            return  # "Total: 60 and the hero"
        else:
            self._begin(line.number, found)
        self.card(line)

    def _begin(self, number: int, found: Heading) -> None:
        self.first_heading = self.first_heading or number
        self.hero_is_next = found.section is Section.HERO
        self.kinds = found.kinds
        if found.section and not self.hero_is_next:
            self.section = found.section
            self.sections.append(number)


def _is_remark(text: str) -> bool:
    """A line such as "Author: ...", unless it lists a card."""
    match = _LABELLED.fullmatch(text)
    return (text.endswith(":") and fold(text) in REMARK_LABELS) or bool(
        match and fold(match["label"]) in REMARK_LABELS and not _is_counted_card(match["rest"])
    )


def _is_counted_card(text: str) -> bool:
    line = card_line(0, "", text)
    return line.layout is not Layout.BARE and bool(names.named(line.name))


def _take_titles(listing: Listing, first_heading: int | None) -> None:
    """A line above the cards is a title if it is unlike them, and like no card's name. Any other is kept, to report."""
    lines = listing.lines
    layouts = Counter(line.layout for line in lines)
    while len(lines) > 1 and lines[0].layout is not Layout.COUNTED and lines[0].section is Section.MAIN:
        line, below = lines[:2]
        apart = below.number > line.number + 1 or below.section is Section.HERO
        unlike = layouts[line.layout] * 2 <= layouts.total()
        if cards := names.named(line.name):
            others = [each for each in lines[1:] if each.layout is line.layout and not _is_hero(each)]
            on_top = line.number < (first_heading or below.number)
            line.may_be_title = apart and on_top and not others and not any(map(is_starting_hero, cards))
            return
        under_heading = first_heading is not None and first_heading < line.number and line.kinds != 0
        if under_heading or names.is_misspelt(line.name) or not (unlike or (apart and line.layout is Layout.BARE)):
            return
        listing.title = listing.title or line.written.strip('"=*-_,; ')
        del lines[0]


def _is_hero(line: Line) -> bool:
    return line.section is Section.HERO or any(map(is_starting_hero, names.named(line.name)))

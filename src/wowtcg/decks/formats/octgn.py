"""OCTGN's .o8d files."""

from __future__ import annotations

import re
from typing import Final
from uuid import UUID, uuid5
from xml.etree import ElementTree
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from wowtcg.decks import names
from wowtcg.decks.deck import Deck, counted
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.folding import one_line, plain
from wowtcg.decks.formats.card_lines import identify
from wowtcg.decks.formats.headings import Heading, heading, may_mean_side
from wowtcg.decks.formats.lines import LONGEST_LINE, Line, Listing, Section, check_length, whole_number
from wowtcg.message import Message

GAME: Final = "d7e6fd4f-5252-4c4c-4a4a-a645c4d8e45f"  # OCTGN's id for this game
TITLE: Final = "Deck name: "  # The format has no name for a deck, so it goes in the notes.

_DECLARATION: Final = re.compile(r"\A(\s*)<\?xml[^>]*>")


def read(content: str, listing: Listing) -> Listing:
    try:
        # The text is already decoded, so the encoding that it declares no longer holds.
        sax.parseString(_DECLARATION.sub(r"\1", content).encode(), _Reader(listing))
    except SAXParseException as error:
        raise UnreadableDeck(
            Message("This OCTGN deck is damaged: line {line} is not valid XML.", line=error.getLineNumber())
        ) from error
    except DefusedXmlException as error:
        raise UnreadableDeck(Message("This XML file declares entities, which no OCTGN deck does.")) from error
    return listing


def write(deck: Deck) -> str:
    """In English, as OCTGN's cards are. It needs a well-formed id, and goes by the name when it knows no such id."""
    root = ElementTree.Element("deck", game=GAME)
    for title, cards in (("Hero", (deck.hero,)), ("Main", deck.cards), ("Sideboard", deck.side)):
        if cards:
            section = ElementTree.SubElement(root, "section", name=title)
            for card, count in counted(cards).items():
                which = {"set": card.key} if len(names.namesakes(card.name)) > 1 else {}
                ElementTree.SubElement(
                    section, "card", {"qty": str(count), "id": str(uuid5(UUID(GAME), card.key)), **which}
                ).text = card.name
    if name := one_line(deck.name):
        ElementTree.SubElement(root, "notes").text = TITLE + name
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n{ElementTree.tostring(root, "unicode")}\n'


class _Reader(ContentHandler):
    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.listing = listing
        self.locator = Locator()
        self.heading = Heading()
        self.doubtful_heading = ""
        self.card: Line | None = None
        self.text: list[str] = []
        self.elements = 0

    def setDocumentLocator(self, locator: Locator) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag = _local(name)
        if not self.elements and tag != "deck":
            raise UnreadableDeck(Message("This is XML or a web page, but not an OCTGN deck."))
        self.elements += 1
        check_length(self.elements)
        if tag == "section":
            title = one_line(attrs.get("name", "")[:LONGEST_LINE])
            self.heading = heading(title) or Heading()
            self.doubtful_heading = title if not heading(title) and may_mean_side(title) else ""
        elif tag == "card":
            self.card = Line(self.locator.getLineNumber() or 0, "", "", whole_number(attrs.get("qty", "1")))
            self.card.notes = (attrs.get("set", "")[:LONGEST_LINE],)
        if tag in ("card", "notes"):
            self.text = []

    def characters(self, content: str) -> None:
        self.text.append(content)

    def endElement(self, name: str) -> None:
        tag = _local(name)
        if tag == "card" and self.card:
            self.card.written = one_line("".join(self.text))[:LONGEST_LINE]
            self.card.name = plain(self.card.written)[:LONGEST_LINE]
            self.card.section, self.card.kinds = self.heading.section or Section.MAIN, self.heading.kinds
            self.card.doubtful_heading = self.doubtful_heading
            identify(self.card)
            self.listing.add(self.card)
            self.card = None
        elif tag == "section":
            self.heading, self.doubtful_heading = Heading(), ""
        elif tag == "notes" and (notes := "".join(self.text).strip()).startswith(TITLE):
            self.listing.title = one_line(notes.partition("\n")[0].removeprefix(TITLE))[:LONGEST_LINE]


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()

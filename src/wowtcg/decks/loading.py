"""A deck from whatever a user names on their own machine: a file, a saved deck or a bundled one, in that order.

What a guest sends over the network goes to `reading.read`, which opens no file.
"""

from __future__ import annotations

import os
from difflib import get_close_matches
from pathlib import Path

from wowtcg.decks import bundled, formats
from wowtcg.decks.deck import Deck, counted
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.files import write_whole
from wowtcg.decks.folding import one_line
from wowtcg.decks.library import Library
from wowtcg.decks.reading import Entry, Reading, read
from wowtcg.message import Message


def load_deck(source: str | os.PathLike[str], lang: str = "en") -> Deck:
    """The deck as written, legal or not. `UnreadableDeck` names every line that could not be understood."""
    reading = read_deck(source, lang)
    try:
        return reading.deck()
    except UnreadableDeck as error:
        heading = Message("The deck {name} can't be used as it is:", name=os.fspath(source))
        raise UnreadableDeck(heading, error.problems) from None


def read_deck(source: str | os.PathLike[str], lang: str = "en") -> Reading:
    """As much of the deck as can be understood, with the lines that can't."""
    name = os.fspath(source)
    if os.path.exists(name) and not os.path.isdir(name):
        return read(_contents(name), one_line(Path(name).stem), lang)
    if name in (library := Library()):
        return _as_reading(library.load(name))
    if entry := bundled.find(name):
        return _as_reading(entry.deck)
    if os.path.isdir(name):
        raise UnreadableDeck(Message("{name} is a folder, not a deck file.", name=name))
    known = [entry.name for entry in bundled.listing()] + [deck.name for deck in library.decks()]
    if near := get_close_matches(name, known):
        raise UnreadableDeck(
            Message("There is no deck or file named {name}. The nearest names are: {names}.", name=name, names=near)
        )
    raise UnreadableDeck(Message("There is no deck or file named {name}.", name=name))


def write_deck(deck: Deck, path: str | os.PathLike[str], lang: str = "en") -> None:
    """In the format that the path ends in. It replaces a file that is already there."""
    write_whole(Path(path), formats.write(deck, Path(path).suffix.lower().removeprefix("."), lang))


def _contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(formats.MOST_BYTES + 1)
    except OSError as error:
        raise UnreadableDeck(Message("{path} can't be read: {cause}.", path=path, cause=error.strerror)) from error


def _as_reading(deck: Deck) -> Reading:
    parts = ((deck.cards, False), (deck.side, True))
    entries = [Entry(0, card, count, side) for cards, side in parts for card, count in counted(cards).items()]
    return Reading(deck.name, deck.hero, entries)

"""The files that decks come in. A format is known by its content, since pasted text has no file name."""

from __future__ import annotations

import re
from typing import Final

from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import UnreadableDeck, UnwritableDeck
from wowtcg.decks.formats import table, text
from wowtcg.decks.formats.decoding import Decoded, decode
from wowtcg.decks.formats.lines import Listing, check_length
from wowtcg.message import Message
from wowtcg.text import language

MOST_BYTES: Final = 1024 * 1024
MEDIA_TYPES: Final = {"txt": "text/plain", "csv": "text/csv", "o8d": "application/xml"}  # of what can be written

_DOCUMENTS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_LINE_END: Final = re.compile("\r\r\n|\r\n|[\r\v\f\x85\u2028\u2029]")
_UNSEEN: Final = re.compile(r"\ufeff|\x1b\[[\d;]{0,20}m")  # byte-order marks, and a terminal's colours
_JSON: Final = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_HAS_WORDS: Final = re.compile(r"[^\W_]")


def parse(data: bytes | str, lang: str = "en") -> Listing:
    """`lang` is the user's language, whose code page is tried for a file that is not Unicode."""
    content, code_page = _text_of(data, lang)
    listing = Listing(code_page=code_page)
    content = _UNSEEN.sub("", _LINE_END.sub("\n", content))
    if re.match(r"\s*<(?:[?!]|html|(?:\w+:)?deck\b)", content, re.IGNORECASE):
        from wowtcg.decks.formats import octgn  # XML is slow to import, and few lists need it.

        return octgn.read(content, listing)
    if _JSON.match(content):
        raise UnreadableDeck(Message("This is JSON, which is not read as a deck. Save the list as plain text or CSV."))
    check_length(len(_worded(content)))
    content = table.unwrapped(content)
    delimiter = table.delimiter_of(lines := _worded(content), content)
    return text.arrange(table.sources(content, delimiter) if delimiter else text.sources(lines), listing)


def _worded(content: str) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(content.split("\n"), 1) if line and _HAS_WORDS.search(line)]


def write(deck: Deck, format: str = "txt", lang: str = "en") -> bytes:
    """`format` is a key of `MEDIA_TYPES`, and `lang` the language of the names and headings."""
    # Without a byte-order mark, Excel and older editors read UTF-8 as the system's code page.
    if format == "txt":
        return text.write(deck, language(lang)).encode("utf-8-sig")
    if format == "csv":
        return table.write(deck, language(lang)).encode("utf-8-sig")
    if format == "o8d":
        from wowtcg.decks.formats import octgn

        return octgn.write(deck).encode("utf-8-sig")
    endings = [f".{each}" for each in MEDIA_TYPES]
    raise UnwritableDeck(Message("A deck file's name must end in one of: {endings}.", endings=endings))


def _text_of(data: bytes | str, lang: str) -> Decoded:
    raw = data if isinstance(data, bytes) else data[: MOST_BYTES + 1].encode(errors="replace")
    if len(raw) > MOST_BYTES:
        raise UnreadableDeck(Message("A deck file may be at most 1 MB, and this one is larger."))
    if raw.startswith(_DOCUMENTS):
        raise UnreadableDeck(
            Message("This is a document, a workbook or an archive. Save the list as plain text or CSV, or paste it.")
        )
    return Decoded(raw.decode(), "") if isinstance(data, str) else decode(raw, lang)

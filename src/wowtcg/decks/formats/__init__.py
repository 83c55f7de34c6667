"""The files that decks come in. A format is known by its content, since pasted text has no file name."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Final

from wowtcg.decks import names
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import UnreadableDeck, UnwritableDeck
from wowtcg.decks.formats import table, text
from wowtcg.decks.formats.headings import heading
from wowtcg.decks.formats.lines import Layout, Listing, check_length
from wowtcg.message import Message
from wowtcg.text import language

MOST_BYTES: Final = 1024 * 1024
MEDIA_TYPES: Final = {"txt": "text/plain", "csv": "text/csv", "o8d": "application/xml"}  # of what can be written
ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp950", "cp1252"]

_DOCUMENTS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_LINE_END: Final = re.compile("\r\r\n|\r\n|[\r\v\f\x85\u2028\u2029]")
_UNSEEN: Final = re.compile(r"\ufeff|\x1b\[[\d;]{0,20}m")  # byte-order marks, and a terminal's colours
_CHINESE_WORD: Final = re.compile("[一-鿿]{2,12}")
_HAS_WORDS: Final = re.compile(r"[^\W_]")


def parse(data: bytes | str) -> Listing:
    """Where several code pages fit the bytes, the game's own words decide between them. Nothing is left to a guess."""
    texts = _texts_of(data)
    fits = []
    for content, code_page in texts if len(texts) > 1 else []:
        with suppress(UnreadableDeck):
            listing = _parse(content, code_page)
            fits.append((_sense(content, listing), listing))
    if not fits:
        return _parse(*texts[0])
    most = max(sense for sense, _ in fits)
    best, *rivals = [listing for sense, listing in fits if sense == most]
    if any(_cards(rival) != _cards(best) for rival in rivals):
        raise UnreadableDeck(Message("This file gives different decks as GBK, Big5 or Western text. Save it as UTF-8."))
    if any(rival.title != best.title for rival in rivals):
        best.title = ""
    return best


def _sense(content: str, listing: Listing) -> int:
    """How many card names, counts and Chinese headings were made out. Garbled text has fewer."""
    cards = [line for line in listing.lines if names.named(line.name)]
    headings = [word for word in set(_CHINESE_WORD.findall(content)) if heading(word)]
    return len(cards) + sum(line.layout is Layout.COUNTED for line in cards) + len(headings)


def _cards(listing: Listing) -> list[object]:
    return [(cards, line.count, line.section) for line in listing.lines if (cards := names.named(line.name))]


def _parse(content: str, code_page: str) -> Listing:
    listing = Listing(code_page=code_page)
    content = _UNSEEN.sub("", _LINE_END.sub("\n", content))
    if re.match(r"\s*<(?:[?!]|html|(?:\w+:)?deck\b)", content, re.IGNORECASE):
        from wowtcg.decks.formats import octgn  # XML is slow to import, and few lists need it.

        return octgn.read(content, listing)
    lines = [(number, line) for number, line in enumerate(content.split("\n"), 1) if line and _HAS_WORDS.search(line)]
    check_length(len(lines))
    delimiter = table.delimiter_of(lines)
    return text.arrange(table.sources(content, delimiter) if delimiter else text.sources(lines), listing)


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


def _texts_of(data: bytes | str) -> list[tuple[str, str]]:
    """Each text that it may be, the likeliest first, with its code page if it is not Unicode."""
    raw = data if isinstance(data, bytes) else data[: MOST_BYTES + 1].encode(errors="replace")
    if len(raw) > MOST_BYTES:
        raise UnreadableDeck(Message("A deck file may be at most 1 MB, and this one is larger."))
    if raw.startswith(_DOCUMENTS):
        raise UnreadableDeck(
            Message("This is a document, a workbook or an archive. Save the list as plain text or CSV, or paste it.")
        )
    if isinstance(data, str):
        return [(raw.decode(), "")]
    from charset_normalizer import from_bytes  # Slow to import, and the bundled decks have no use for it.

    # A list is not prose. The usual thresholds reject most Chinese lists as noise, and let English card names vote for
    # a Western code page, so both are put out of reach.
    matches = from_bytes(raw, cp_isolation=ENCODINGS, threshold=10, language_threshold=2)
    texts = [(str(match), "" if match.encoding.startswith("utf") else match.encoding) for match in matches]
    if not texts:
        raise UnreadableDeck(Message("This file is not text in a known encoding. Save it as UTF-8."))
    return texts if texts[0][1] else texts[:1]

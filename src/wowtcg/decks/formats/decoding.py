"""A user's file as text."""

from __future__ import annotations

import locale
from typing import Final, NamedTuple

from wowtcg.decks.errors import UnreadableDeck
from wowtcg.message import Message

UNICODE: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
CODE_PAGES: Final = {"zh-Hans": "gb18030", "zh-Hant": "cp950"}
# What Windows saves "ANSI" text in. Other systems have no code page, so there it is that of English Windows.
OWN_CODE_PAGE: Final = locale.getencoding() if locale.getencoding().startswith("cp9") else "cp1252"


class Decoded(NamedTuple):
    text: str
    code_page: str  # empty for Unicode


def decode(data: bytes, lang: str = "en") -> Decoded:
    """Unicode, or else the code page of the user's language."""
    from charset_normalizer import from_bytes  # Slow to import, and the bundled decks have no use for it.

    # A list is not prose. The usual thresholds reject most Chinese lists as noise, so they are put out of reach.
    encodings = [*UNICODE, CODE_PAGES.get(lang, OWN_CODE_PAGE)]
    match = from_bytes(data, cp_isolation=encodings, threshold=10, language_threshold=2).best()
    if match is None:
        raise UnreadableDeck(Message("This file is not text in a known encoding. Save it as UTF-8."))
    return Decoded(str(match), "" if match.encoding in UNICODE else match.encoding)

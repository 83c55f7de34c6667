"""Text with all that never matters in a name taken out."""

import re
import unicodedata
from typing import Final

_NOT_A_LETTER: Final = re.compile(r"[\W_ʼʻ]+")  # Unicode counts the last two apostrophes as letters.


def fold(text: str) -> str:
    """Without case, accents, width, punctuation or spacing."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())


def plain(text: str) -> str:
    """With ordinary digits, spaces and punctuation for full-width ones, and nothing invisible."""
    return one_line(unicodedata.normalize("NFKC", text))


def one_line(text: str) -> str:
    """Safe to print or to write as a line of any file."""
    spaced = " ".join(text.split())
    return spaced if spaced.isprintable() else " ".join("".join(filter(str.isprintable, spaced)).split())

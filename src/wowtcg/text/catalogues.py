"""The gettext catalogues: one for each package and language, read when it is first needed."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import Final

LOCALES: Final = Path(__file__).parent / "locales"
ENGLISH: Final = "en"
CHINESE: Final = "zh"

# The catalogues that a `Message` may be in, in the order in which they are searched.
MESSAGE_DOMAINS: Final = ("cli", "game", "decks", "tables", "web", "bots", "lab", "raid", "text", "cards")
NAME_DOMAINS: Final = ("names", "raid_names")
PAGE_DOMAINS: Final = ("builder", "browser")
TERMS: Final = "terms"


def path_of(code: str, domain: str) -> Path:
    return LOCALES / code.replace("-", "_") / f"{domain}.po"


def family_of(code: str) -> str:
    """The language without its script or country: "zh" for "zh-Hant" and for "zh_TW.UTF-8"."""
    return re.split("[-_.]", code.lower())[0]


def entry_key(context: str | None, english: str) -> str:
    """Joined as gettext joins them."""
    return f"{context}\x04{english}" if context else english


class Translations:
    """The four gettext functions. Both Chinese scripts have a single plural form."""

    def find(self, key: str) -> str | None:
        raise NotImplementedError

    def gettext(self, english: str) -> str:
        return self.find(english) or english

    def pgettext(self, context: str, english: str) -> str:
        return self.find(entry_key(context, english)) or english

    def ngettext(self, singular: str, plural: str, number: int) -> str:
        return self.npgettext("", singular, plural, number)

    def npgettext(self, context: str, singular: str, plural: str, number: int) -> str:
        return self.find(entry_key(context, singular)) or (singular if number == 1 else plural)


class Catalogue(Translations):
    def __init__(self, code: str, domain: str) -> None:
        self.code: Final = code
        self.domain: Final = domain

    @cached_property
    def entries(self) -> dict[str, str]:
        if self.code == ENGLISH:
            return {}
        from babel.messages.pofile import read_po  # Slow to import, and English has no use for it.

        with path_of(self.code, self.domain).open("rb") as file:
            messages = read_po(file)
        return {
            entry_key(message.context, first_form(message.id)): first_form(message.string)
            for message in messages
            if message.id and first_form(message.string)
        }

    def find(self, key: str) -> str | None:
        return self.entries.get(key)


def first_form(forms: str | tuple[str, ...] | list[str] | None) -> str:
    """The singular of an entry that has a plural, or the only form of one that has none."""
    return forms if isinstance(forms, str) else forms[0] if forms else ""

"""The gettext catalogues: one for each package, raid and set, read when it is first needed."""

from __future__ import annotations

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Final

from wowtcg.text.po_files import entry_key, translations_in

LOCALES: Final = Path(__file__).parent / "locales"
ENGLISH: Final = "en"
CHINESE: Final = "zh"

# The catalogues that a `Message` may be in, in the order in which they are searched. Each raid's own come last.
PACKAGE_DOMAINS: Final = (
    "cli",
    "game",
    "decks",
    "tables",
    "web",
    "bots",
    "lab",
    "limited",
    "events",
    "raids",
    "text",
    "cards",
)
PAGE_DOMAINS: Final = ("builder", "browser")
TERMS: Final = "terms"
ALSO: Final = "also"  # The context of a card's other names, which only the derived catalogues have.
RAIDS: Final = "raids/"  # The folder of catalogues of messages, one for each raid.
NAMES: Final = "names/"  # The folder of catalogues of card names, one for each set code.


def path_of(code: str, domain: str) -> Path:
    return LOCALES / code.replace("-", "_") / f"{domain}.po"


def domains_in(code: str, folder: str) -> tuple[str, ...]:
    return tuple(sorted(folder + path.stem for path in (LOCALES / code.replace("-", "_") / folder).glob("*.po")))


def names_domain(key: str) -> str:
    """The catalogue with the name of the card that has this key: "names/HOA" for "HOA-1/back"."""
    starter = re.match(r"\w+-[A-Z]+(?=-\d)", key)  # The code of a starter deck has a hyphen of its own.
    return NAMES + (starter[0] if starter else key.partition("-")[0])


def family_of(code: str) -> str:
    """The language without its script or country: "zh" for "zh-Hant" and for "zh_TW.UTF-8"."""
    return re.split("[-_.]", code.lower())[0]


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
        """Parsing is slow, so setup.py installs each catalogue as JSON too. A source tree has only the `.po` file."""
        path = path_of(self.code, self.domain)
        if (built := path.with_suffix(".json")).exists():
            return dict(json.loads(built.read_bytes()))
        return translations_in(path) if path.exists() else {}

    def find(self, key: str) -> str | None:
        return self.entries.get(key)


class Catalogues(dict[str, Catalogue]):
    """One language's, by domain. One that has no file is empty."""

    def __init__(self, code: str) -> None:
        self.code: Final = code

    def __missing__(self, domain: str) -> Catalogue:
        return self.setdefault(domain, Catalogue(self.code, domain))

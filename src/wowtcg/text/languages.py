"""The languages, and how a reader's is chosen."""

from __future__ import annotations

import re
from functools import cache
from typing import Final

from wowtcg.errors import WowtcgError
from wowtcg.message import Message
from wowtcg.text.catalogues import CHINESE, ENGLISH, family_of
from wowtcg.text.glossary import KEYWORDS
from wowtcg.text.speech import Language

NATIVE_NAMES: Final = {ENGLISH: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
LANGUAGES: Final = tuple(NATIVE_NAMES)
TRADITIONAL: Final = {"hant", "tw", "hk", "mo"}  # The script, and the regions that write in it.


class UnknownLanguage(WowtcgError):
    pass


@cache
def language(code: str) -> Language:
    if code not in LANGUAGES:
        raise UnknownLanguage(
            Message("There is no language {code}. Choose one of: {codes}.", code=repr(code), codes=LANGUAGES)
        )
    return Language(code)


def negotiate(preferences: str | None) -> str:
    """The code that best suits a locale ("zh_TW.UTF-8") or an Accept-Language header, or else English."""
    wishes = [wish.partition(";") for wish in (preferences or "").replace(" ", "").split(",")[:20]]
    for tag, _, weight in sorted(wishes, key=lambda wish: -_quality(wish[2])):
        if _quality(weight) > 0 and (code := _code_of(tag)):
            return code
    return ENGLISH


def find_keyword(written: str) -> str | None:
    """The English name of the keyword that is so called in any language."""
    wanted = re.sub(r"\W", "", written.casefold())
    codes = [ENGLISH] if wanted.isascii() else LANGUAGES
    names = {re.sub(r"\W", "", language(code).term(name).casefold()): name for code in codes for name in KEYWORDS}
    return names.get(wanted)


def is_spoken(tag: str) -> bool:
    return family_of(tag) in map(family_of, LANGUAGES)


def _quality(weight: str) -> float:
    try:
        return float(weight.removeprefix("q=") or 1)
    except ValueError:
        return 0


def _code_of(tag: str) -> str | None:
    if (family := family_of(tag)) != CHINESE:
        return family if family in LANGUAGES else None
    subtags = set(re.split("[-_.@]", tag.lower()))
    return "zh-Hant" if subtags & TRADITIONAL and "hans" not in subtags else "zh-Hans"

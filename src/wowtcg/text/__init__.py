"""Card text, prompts, log lines and messages, in English and both Chinese scripts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.text.languages import LANGUAGES, NATIVE_NAMES, UnknownLanguage, find_keyword, language, negotiate
from wowtcg.text.records import card_record
from wowtcg.text.spans import Span
from wowtcg.text.speech import Language
from wowtcg.text.translating import Term

if TYPE_CHECKING:
    from wowtcg.engine.model.definition import Definition

__all__ = [
    "LANGUAGES",
    "NATIVE_NAMES",
    "Language",
    "Span",
    "Term",
    "UnknownLanguage",
    "card_record",
    "find_definition",
    "find_keyword",
    "language",
    "negotiate",
]


def find_definition(key: str) -> Definition:
    """A player card, a token, a raid card or the back of one. Raises KeyError for a key that no card has."""
    from wowtcg.text import finding  # which loads the card language

    return finding.find_definition(key)

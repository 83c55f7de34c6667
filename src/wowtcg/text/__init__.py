"""Card text, prompts, log lines and messages, in English and both Chinese scripts."""

from wowtcg.text.finding import find_definition
from wowtcg.text.languages import LANGUAGES, NATIVE_NAMES, UnknownLanguage, language, negotiate
from wowtcg.text.records import card_record
from wowtcg.text.spans import Span
from wowtcg.text.speech import Language
from wowtcg.text.translating import Term

__all__ = [
    "LANGUAGES",
    "NATIVE_NAMES",
    "Language",
    "Span",
    "Term",
    "UnknownLanguage",
    "card_record",
    "find_definition",
    "language",
    "negotiate",
]

"""Card text, prompts, log lines and messages, in English and both Chinese scripts."""

from wowtcg.text.languages import LANGUAGES, NATIVE_NAMES, UnknownLanguage, language, negotiate
from wowtcg.text.speech import Language

__all__ = ["LANGUAGES", "NATIVE_NAMES", "Language", "UnknownLanguage", "language", "negotiate"]

"""All that the terminal and the browser say, in one language."""

from __future__ import annotations

from wowtcg.text.translating import Translator


class Language(Translator):
    pass

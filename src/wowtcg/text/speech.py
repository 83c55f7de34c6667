"""All that the terminal and the browser say, in one language."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.definition import Definition
from wowtcg.engine.nodes import Node
from wowtcg.text import type_lines
from wowtcg.text.catalogues import ENGLISH
from wowtcg.text.grammar.chinese import Chinese
from wowtcg.text.grammar.english import English
from wowtcg.text.rules import faces
from wowtcg.text.spans import Span, plain, spans
from wowtcg.text.translating import Translator


class Language(Translator):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.grammar: Final = English(self) if code == ENGLISH else Chinese(self)
        self._faces: Final[dict[Definition, list[str]]] = {}

    def type_line(self, card: Definition) -> str:
        return type_lines.type_line(self.grammar, card)

    def card_text(self, card: Definition) -> str:
        """One face, with a line for each power."""
        return "\n".join(map(plain, self._lines(card)))

    def card_spans(self, card: Definition) -> list[list[Span]]:
        """The same lines, with their keywords, symbols and tokens marked."""
        return [spans(line) for line in self._lines(card)]

    def describe(self, node: Node, source: Definition) -> str:
        """One power, effect or mode of the card."""
        return plain(faces.describe(faces.reading_within(self.grammar, node, source), node))

    def _lines(self, card: Definition) -> list[str]:
        if card not in self._faces:
            self._faces[card] = faces.lines(self.grammar, card)
        return self._faces[card]

"""All that the terminal and the browser say, in one language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from wowtcg.engine.decision import Decision, Option
from wowtcg.engine.definition import Definition
from wowtcg.engine.nodes import Node
from wowtcg.engine.state import State
from wowtcg.engine.view import Json
from wowtcg.text import type_lines
from wowtcg.text.catalogues import ENGLISH
from wowtcg.text.glossary import KEYWORDS
from wowtcg.text.grammar.chinese import Chinese
from wowtcg.text.grammar.english import English
from wowtcg.text.play import log, options, prompts
from wowtcg.text.play.asking import Asking
from wowtcg.text.play.naming import Naming
from wowtcg.text.play.obstacles import OBSTACLES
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

    def keyword_help(self, name: str) -> str:
        """By the keyword's English name. It is empty for a word that needs no help."""
        return self.grammar.words(KEYWORDS[name]) if name in KEYWORDS else ""

    def prompt(self, state: State, decision: Decision, seat_names: Sequence[str]) -> str:
        """The question, for the deciding seat alone."""
        return plain(prompts.prompt(Asking(self.grammar, state, decision, seat_names)))

    def option(self, state: State, decision: Decision, option: Option, seat_names: Sequence[str]) -> str:
        return plain(options.label(Asking(self.grammar, state, decision, seat_names), option))

    def log_line(self, entry: Json, seat_names: Sequence[str]) -> str | None:
        """For an entry of `Game.events`, or None if it is not worth a line."""
        line = log.line(Naming(self.grammar, seat_names), entry)
        return None if line is None else plain(line)

    def log_spans(self, entry: Json, seat_names: Sequence[str]) -> list[Span] | None:
        """The same line, with its cards and players marked."""
        line = log.line(Naming(self.grammar, seat_names), entry)
        return None if line is None else spans(line)

    def obstacle(self, reason: str) -> str:
        """For one of the reasons in `engine.announcing`."""
        return self.grammar.words(OBSTACLES[reason]) if reason else ""

    def _lines(self, card: Definition) -> list[str]:
        if card not in self._faces:
            self._faces[card] = faces.lines(self.grammar, card)
        return self._faces[card]

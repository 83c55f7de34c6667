"""All that the terminal and the browser say, in one language.

Whatever needs the card language is imported as it is first used, since most commands only say a message or two.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from wowtcg.text import type_lines
from wowtcg.text.catalogues import CHINESE, ENGLISH, family_of
from wowtcg.text.glossary import KEYWORDS
from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.chinese import Chinese
from wowtcg.text.grammar.english import English
from wowtcg.text.spans import Span, plain, spans
from wowtcg.text.translating import Translator

if TYPE_CHECKING:
    from wowtcg.engine.model.decision import Decision, Option
    from wowtcg.engine.model.definition import Definition
    from wowtcg.engine.model.state import State
    from wowtcg.engine.tree.nodes import Node
    from wowtcg.engine.tree.scope import Scope
    from wowtcg.engine.views import Json

GRAMMARS: Final[dict[str, type[Grammar]]] = {ENGLISH: English, CHINESE: Chinese}


class Language(Translator):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.grammar: Final = GRAMMARS[family_of(code)](self)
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
        from wowtcg.text.rules import faces

        return plain(faces.describe(faces.reading_within(self.grammar, node, source), node))

    def keyword_help(self, name: str) -> str:
        """By the keyword's English name. It is empty for a word that needs no help."""
        return self.grammar.words(KEYWORDS[name]) if name in KEYWORDS else ""

    def prompt(self, state: State, decision: Decision, seat_names: Sequence[str]) -> str:
        """The question, for the deciding seat alone."""
        from wowtcg.text.play import asking, prompts

        return plain(prompts.prompt(asking.Asking(self.grammar, state, decision, seat_names)))

    def option(self, state: State, decision: Decision, option: Option, seat_names: Sequence[str]) -> str:
        from wowtcg.text.play import asking, options

        return plain(options.label(asking.Asking(self.grammar, state, decision, seat_names), option))

    def link(self, state: State, link: Scope, viewer: int, seat_names: Sequence[str]) -> str:
        """What a power on the chain will do, and to which cards."""
        from wowtcg.text.play import asking, captions

        return captions.link_caption(asking.watching(self.grammar, state, viewer, seat_names), link)

    def effects(self, state: State, viewer: int, seat_names: Sequence[str]) -> list[Json]:
        """The lasting effects on cards in play: see docs/protocol.md."""
        from wowtcg.text.play import asking, captions

        return captions.lasting_effects(asking.watching(self.grammar, state, viewer, seat_names))

    def log_line(self, entry: Json, seat_names: Sequence[str]) -> str | None:
        """For an entry of `Game.events`, or None if it is not worth a line."""
        line = self._log_line(entry, seat_names)
        return None if line is None else plain(line)

    def log_spans(self, entry: Json, seat_names: Sequence[str]) -> list[Span] | None:
        """The same line, with its cards and players marked."""
        line = self._log_line(entry, seat_names)
        return None if line is None else spans(line)

    def obstacle(self, reason: str) -> str:
        """For one of the reasons in `engine.announcing`."""
        from wowtcg.text.play.obstacles import OBSTACLES

        return self.grammar.words(OBSTACLES[reason]) if reason else ""

    def _log_line(self, entry: Json, seat_names: Sequence[str]) -> str | None:
        from wowtcg.text.play import log, naming

        return log.line(naming.Naming(self.grammar, seat_names), entry)

    def _lines(self, card: Definition) -> list[str]:
        from wowtcg.text.rules import faces

        if card not in self._faces:
            self._faces[card] = faces.lines(self.grammar, card)
        return self._faces[card]

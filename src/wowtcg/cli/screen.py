"""All output goes through here, so that it is in the user's language, and so that users' text stays text."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from wowtcg.errors import WowtcgError
from wowtcg.message import Message

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table
    from rich.text import Text

    from wowtcg.text import Language

CONTROL_CHARACTERS: Final = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
PIPED_WIDTH: Final = 160


class BadUsage(WowtcgError):
    """The command line asks for something that makes no sense."""


def N_(english: str) -> str:
    """Marks help for the catalogue. It is translated when it is shown."""
    return english


class Screen:
    """Rich and the languages are loaded when first used: output for programs needs neither."""

    def __init__(self, locale: str) -> None:
        self.locale = locale

    @cached_property
    def language(self) -> Language:
        from wowtcg.text import language, negotiate

        return language(negotiate(self.locale))

    @cached_property
    def out(self) -> Console:
        return _console(stderr=False)

    @cached_property
    def err(self) -> Console:
        return _console(stderr=True)

    def say(self, words: Message | str) -> str:
        return CONTROL_CHARACTERS.sub(" ", words if isinstance(words, str) else self.language.say(words))

    def text(self, words: Message | str, style: str = "") -> Text:
        from rich.text import Text

        return Text(self.say(words), style)

    def tell(self, words: Message | str = "", style: str = "") -> None:
        _print(self.out, self.text(words, style))

    def remark(self, words: Message | str, style: str = "") -> None:
        """On standard error, where it can't get into JSON."""
        _print(self.err, self.text(words, style))

    def complain(self, message: Message) -> None:
        self.remark(message, "red")

    def show(self, renderable: RenderableType) -> None:
        self.out.print(renderable)

    def write(self, line: str) -> None:
        sys.stdout.write(line + "\n")

    def write_json(self, data: object) -> None:
        """A line. JSON is UTF-8, so on a console of another encoding it keeps to ASCII."""
        self.write(json.dumps(data, ensure_ascii=not sys.stdout.encoding.lower().startswith("utf")))

    def table(
        self, columns: Sequence[Message | str], rows: Iterable[Sequence[Message | str]], *, figures: bool = False
    ) -> Table:
        """With `figures`, every column but the first is set to the right."""
        from rich import box
        from rich.table import Table

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        table.show_header = any(columns)
        for place, column in enumerate(columns):
            table.add_column(self.text(column), justify="right" if figures and place else "left", overflow="fold")
        for row in rows:
            table.add_row(*map(self.text, row))
        return table


def _print(console: Console, text: Text) -> None:
    """English is wrapped between words. Chinese may break anywhere, and a path must stay whole to be copied."""
    console.print(text, soft_wrap=not (console.is_terminal and text.plain.isascii()) or os.sep in text.plain)


def _console(*, stderr: bool) -> Console:
    from rich.console import Console

    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    return console

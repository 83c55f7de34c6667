"""Reading what a person types."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Final
from unicodedata import normalize

from wowtcg.cli.screen import Screen
from wowtcg.message import Message

QUIT: Final = ("q", "quit", "exit", "退出")


class Leave(Exception):
    """The person has quit, or the input has ended."""


def is_attended() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(screen: Screen, prompt: Message | str = "") -> str:
    if is_attended():
        with suppress(ImportError):  # Windows has none, and edits lines by itself.
            import readline  # noqa: F401  # It gives `input` arrow keys, and erases Chinese characters whole.
    try:
        typed = input(f"{screen.say(prompt)} > ".lstrip())
    except EOFError:
        screen.tell()
        raise Leave from None
    if not is_attended():
        screen.tell(typed)
    if typed.strip().lower() in QUIT:
        raise Leave
    return typed.strip()


def parts(typed: str) -> tuple[str, str]:
    """The first word, with a Chinese keyboard's wide digits and signs made plain, and the rest as it was typed."""
    if len(typed) > 1 and typed[0] in "?？":
        return "?", typed[1:].strip()
    word, *rest = typed.split(maxsplit=1) or [""]
    return normalize("NFKC", word).lower(), "".join(rest)


def number(typed: str) -> int | None:
    digits = typed.rstrip(".。")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def confirm(screen: Screen, question: Message) -> bool:
    return parts(ask(screen, f"{screen.say(question)} (y/n)"))[0] in ("y", "yes", "是")

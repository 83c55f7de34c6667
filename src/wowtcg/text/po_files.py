"""Reading a `.po` file. setup.py runs this file on its own, so it imports nothing from the package."""

from __future__ import annotations

from pathlib import Path


def entry_key(context: str | None, english: str) -> str:
    """Joined as gettext joins them."""
    return f"{context}\x04{english}" if context else english


def first_form(forms: str | tuple[str, ...] | list[str] | None) -> str:
    """The singular of an entry that has a plural, or the only form of one that has none."""
    return forms if isinstance(forms, str) else forms[0] if forms else ""


def translations_in(path: Path) -> dict[str, str]:
    from babel.messages.pofile import read_po  # Slow to import, and an installed package has no use for it.

    with path.open("rb") as file:
        messages = read_po(file)
    return {
        entry_key(message.context, first_form(message.id)): first_form(message.string)
        for message in messages
        if message.id and first_form(message.string)
    }

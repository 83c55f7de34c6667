"""A sentence for a user, which each reader gets in their own language."""

from __future__ import annotations

from typing import Final


class Message:
    """An English template with named slots. A slot holds text, a number, a card, a message, or a list of these."""

    def __init__(self, template: str, /, **slots: object) -> None:
        self.template: Final = template
        self.slots: Final = slots

    def __str__(self) -> str:
        return self.template.format_map({name: _in_english(value) for name, value in self.slots.items()})

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


def _in_english(value: object) -> str:
    if isinstance(value, (list, tuple)):
        return ", ".join(_in_english(item) for item in value)
    return str(value)

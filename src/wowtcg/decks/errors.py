"""What can be wrong with a deck or its file. Each error holds all of its causes, to be shown together."""

from __future__ import annotations

from wowtcg.errors import IllegalSetUp, WowtcgError
from wowtcg.message import Message


def _under(heading: Message, problems: list[Message]) -> Message:
    """One problem a line. Pairs are nested by halves, so that a long list stays shallow."""
    if not problems:
        return heading
    half = len(problems) // 2
    return Message(
        "{above}\n{below}", above=_under(heading, problems[:half]), below=_under(problems[half], problems[half + 1 :])
    )


class _WithProblems(WowtcgError):
    def __init__(self, heading: Message, problems: list[Message] | None = None) -> None:
        super().__init__(_under(heading, problems or []))
        self.problems = problems or [heading]


class UnreadableDeck(_WithProblems):
    """There is no such deck, or its file or some of its lines can't be understood."""


class IllegalDeck(_WithProblems, IllegalSetUp):
    """The deck breaks the rules for building one."""


class UnknownCard(IllegalSetUp):
    def __init__(self, key: str) -> None:
        super().__init__(Message("No card has the key {key}.", key=repr(key[:40])))


class UnwritableDeck(WowtcgError):
    """The deck was not written, and whatever was there before is unchanged."""


class DeckExists(UnwritableDeck):
    """Another saved deck has that name."""

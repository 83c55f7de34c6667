"""What can go wrong through no fault of the program. Each message names its cause, and is fit to show a user."""

from __future__ import annotations

from wowtcg.message import Message


class WowtcgError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalAnswer(WowtcgError):
    """The answer is not one of the pending decision's options. The game is unchanged."""


class IllegalSetUp(WowtcgError):
    """A game was asked for with decks, seats or settings that the rules do not allow."""


class BadSave(WowtcgError):
    """A saved game is damaged, or from a later version."""

    @staticmethod
    def damaged(cause: Message | str) -> BadSave:
        return BadSave(Message("This is not a saved game, or it is damaged ({cause}).", cause=cause))

    @staticmethod
    def too_new(format: int) -> BadSave:
        return BadSave(Message("This game was saved in format {format}, by a later version of wowtcg.", format=format))

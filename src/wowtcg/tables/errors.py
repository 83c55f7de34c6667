"""Why a table did not do what it was asked. It is then unchanged."""

from wowtcg.errors import BadSave, WowtcgError
from wowtcg.message import Message


class Refused(WowtcgError):
    """This person may not do that, or not now."""


class Stale(Refused):
    """The request was made of an earlier state of the game: it is late, or was sent twice."""


class NoSuchTable(WowtcgError):
    pass


class StorageError(WowtcgError):
    """The database can't be read or written."""


class Busy(WowtcgError):
    """A limit of the server is reached."""


class OverLimit(BadSave):
    """A saved game is past one of the limits that docs/saves.md states."""

    def __init__(self, cause: Message) -> None:
        super().__init__(Message("This saved game is past a limit: {cause}.", cause=cause))

"""Why a table did not do what it was asked. It is then unchanged."""

from wowtcg.errors import WowtcgError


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

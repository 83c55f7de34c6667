"""What one client may ask of the server. docs/hosting.md states these."""

from __future__ import annotations

import time
from typing import Final

from wowtcg.errors import WowtcgError
from wowtcg.message import Message
from wowtcg.tables import Busy

KB: Final = 2**10
MB: Final = 2**20

LARGEST_MESSAGE: Final = 16 * KB
LARGEST_FRAME: Final = 256 * KB  # past this, a socket is closed without reading on
LARGEST_BODY: Final = 1 * MB
LARGEST_BACKLOG: Final = 32 * MB  # unsent to one socket
MOST_SOCKETS: Final = 50  # for one link

# A link earns RATE points a second, and can keep BURST of them. A move costs 1.
RATE: Final = 100
BURST: Final = 300
SOCKET_COST: Final = 4
CHAT_COST: Final = 20
HINT_COST: Final = 30
FILE_COST: Final = 60


class TooLarge(WowtcgError):
    def __init__(self, limit: int) -> None:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        super().__init__(Message("That is too large: the limit is {size}.", size=size))


class TooFast(Busy):
    pass


class Allowances:
    """A token bucket for each link that has lately spent anything."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}  # when each bucket will have filled again

    def spend(self, key: str, cost: int) -> None:
        now = time.monotonic()
        if key not in self._full_at:
            self._full_at = {other: full_at for other, full_at in self._full_at.items() if full_at > now}
        full_at = max(now, self._full_at.get(key, now)) + cost / RATE
        if full_at - now > BURST / RATE:
            raise TooFast(Message("That was too much too quickly. Wait a moment, and try again."))
        self._full_at[key] = full_at

"""The server's event loop.

Windows's usual loop stops listening for good if a client drops while connecting (CPython issue 93821). Its other loop
rests on `select`, which there raises an error past 512 sockets.
"""

from __future__ import annotations

import asyncio
import sys
from selectors import SelectorKey, SelectSelector
from typing import Final

BATCH: Final = 500  # sockets
LONGEST_WAIT: Final = 0.01  # seconds on one batch, while the others go unwatched


class BatchingSelector(SelectSelector):
    """Watches any number of sockets, by giving `select` a batch at a time."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = [event for start in range(BATCH, len(keys), BATCH) for event in _select(keys[start : start + BATCH], 0)]
        wait = LONGEST_WAIT if timeout is None else min(timeout, LONGEST_WAIT)
        return ready + _select(keys[:BATCH], 0 if ready else wait)


def _select(keys: list[SelectorKey], timeout: float) -> list[tuple[SelectorKey, int]]:
    with SelectSelector() as batch:
        for key in keys:
            batch.register(key.fileobj, key.events, key.data)
        return batch.select(timeout)


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchingSelector() if sys.platform == "win32" else None)

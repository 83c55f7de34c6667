"""Waiting for the disk without keeping other tables waiting too."""

from __future__ import annotations

import asyncio

from wowtcg.tables import Store


class Disk:
    """A commit outlives the server at once, but a power cut only once it is synced. That takes milliseconds, so it is
    done in a thread, once for all that has gathered, and nothing is confirmed before it."""

    def __init__(self, store: Store) -> None:
        store.defer_syncs()
        self._store = store
        self._synced = store.changes
        self._syncing = asyncio.Lock()

    async def has(self, changes: int) -> None:
        """Return when the disk has the store as it was at this count of changes."""
        if self._synced < changes:
            async with self._syncing:
                if self._synced < changes:
                    latest = self._store.changes
                    await asyncio.to_thread(self._store.sync)
                    self._synced = latest

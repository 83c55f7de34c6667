"""Runs a simulation for the server without making it wait."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Generator
from concurrent.futures import ThreadPoolExecutor

Reports = Generator[bytes, None, None]


class Laboratory:
    """One at a time: a new run ends the one before, whose workers have stopped before its own start."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._running: Reports | None = None

    async def run(self, reports: Reports) -> AsyncIterator[bytes]:
        """It goes on only while someone reads it."""
        self._stop(self._running)
        self._running = reports
        try:
            while self._running is reports:
                line = await asyncio.wrap_future(self._thread.submit(next, reports, b""))
                if not line:
                    break
                yield line
        finally:
            self._stop(reports)

    def close(self) -> None:
        self._stop(self._running)
        self._thread.shutdown()

    def _stop(self, reports: Reports | None) -> None:
        if reports is not None and reports is self._running:
            self._running = None
            self._thread.submit(reports.close)

"""Keeps the bots moving at every table that someone is at, without ever making the server wait for them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Final, TypeVar

from wowtcg.errors import WowtcgError
from wowtcg.message import Message
from wowtcg.tables import News, Stale, Table, think
from wowtcg.tables.open_tables import OpenTables
from wowtcg.tables.session import Notice
from wowtcg.tables.thinking import Question, Thought
from wowtcg.tables.workers import USUAL_WORKERS

PAUSE_AFTER_TROUBLE: Final = 5.0  # seconds
SLOW: Final = 0.6  # seconds, after which a question gives its place to another table's and goes on beside it

T = TypeVar("T")

logger = logging.getLogger(__name__)


class BotRunner:
    def __init__(self, tables: OpenTables, workers: Callable[[], Executor]) -> None:
        self._tables = tables
        self._workers = workers
        self._pool: Executor | None = None
        self._places = asyncio.Semaphore(USUAL_WORKERS)
        self._tasks: dict[Table, asyncio.Task[None]] = {}

    def _running_pool(self) -> Executor:
        self._pool = self._pool or self._workers()
        return self._pool

    def warm_up(self) -> None:
        """A worker takes a moment to start, which it can do while the host chooses a game."""
        if self._pool is None:
            self._running_pool().submit(int)

    async def think(self, question: Question) -> Thought:
        return await self.run(think, question)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """In a bot's process."""
        pool = self._running_pool()
        try:
            async with self._places:
                result = asyncio.wrap_future(pool.submit(work, *arguments))
                await asyncio.wait([result], timeout=SLOW)
            return await result
        except Exception as error:
            logger.exception("A bot's process failed")
            if isinstance(error, BrokenExecutor) and self._pool is pool:
                self._pool = None
            raise WowtcgError(Message("A bot's process has failed. It will be started again.")) from error

    def wake(self, table: Table) -> None:
        """Call it after anything that may have made a decision a bot's."""
        if table not in self._tasks and table.question() is not None:
            self._tasks[table] = asyncio.create_task(self._play(table))

    async def _play(self, table: Table) -> None:
        try:
            while table.listeners and (question := table.question()) is not None:
                try:
                    thought = await self.think(question)
                    if table.listeners:
                        table.take_thought(question, thought)
                except Stale:
                    self._tables.close(table.id)
                    return
                except WowtcgError as error:
                    table.tell(News(notices=[Notice(error.message)]))
                    await asyncio.sleep(PAUSE_AFTER_TROUBLE)
        finally:
            del self._tasks[table]

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

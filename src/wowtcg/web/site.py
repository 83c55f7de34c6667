"""What one server has, and the dependencies through which routes get at it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from wowtcg.message import Message
from wowtcg.tables import HOST, NoSuchTable, SaveFile, Store, Table
from wowtcg.tables.history import History
from wowtcg.tables.open_tables import OpenTables
from wowtcg.tables.workers import worker_pool
from wowtcg.text import Language
from wowtcg.web.access import Access
from wowtcg.web.bot_runner import BotRunner
from wowtcg.web.director import Director
from wowtcg.web.disk import Disk
from wowtcg.web.images import Images
from wowtcg.web.limits import Allowances
from wowtcg.web.rendering import language_of


@dataclass(frozen=True)
class Link:
    """Whom a key stands for."""

    key: str
    id: str
    person: int


class Site:
    """Routes are all `async`, so that one thread has the store and the tables to itself."""

    def __init__(self, access: Access, store: Store, workers: Callable[[], Executor] = worker_pool) -> None:
        self.access: Final = access
        self.store: Final = store
        self.disk: Final = Disk(store)
        self.tables: Final = OpenTables(store)
        self.bots: Final = BotRunner(self.tables, workers)
        self.director: Final = Director(store, self.bots, self.table)
        self.images: Final = Images()
        self.allowances: Final = Allowances()

    def follow(self, request: HTTPConnection, key: str, cost: int) -> Link:
        try:
            id, person = self.store.link(key)
        except NoSuchTable as error:
            if not self.access.is_host(request):
                raise
            gone = Message("This game was deleted, or its link was replaced. Your games are on the start page.")
            raise NoSuchTable(gone) from error
        if person == HOST:
            self.access.require_host(request, known=True)
        self.allowances.spend(key, cost)
        return Link(key, id, person)

    async def keep(self, save: SaveFile, count: int | None = None) -> str:
        """As `SaveFile.keep`, while the other tables play on."""
        parts = save.keep_in_parts(self.store, count)
        id = next(parts)
        for _ in parts:
            await asyncio.sleep(0.001)
        return id

    async def table(self, id: str) -> Table:
        """A table that is not in memory is read in another thread, so that the rest play on meanwhile."""
        history = None
        if not self.tables.has(id):
            revision, steps = self.store.revision(id), self.store.steps(id)
            history = await asyncio.to_thread(lambda: History.resume(list(steps)))
            history = history if revision == self.store.revision(id) else None
        return self.tables.table(id, history)


async def _site(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


async def _language(request: HTTPConnection) -> Language:
    return language_of(request)


TheSite = Annotated[Site, Depends(_site)]
TheLanguage = Annotated[Language, Depends(_language)]


async def host_only(request: HTTPConnection, site: TheSite) -> None:
    site.access.require_host(request)

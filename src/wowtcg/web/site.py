"""What one server has, and the dependencies through which routes get at it."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from wowtcg.tables import HOST, Store, Table
from wowtcg.tables.open_tables import OpenTables
from wowtcg.tables.workers import worker_pool
from wowtcg.text import Language
from wowtcg.web.access import Access
from wowtcg.web.bot_runner import BotRunner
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
        self.images: Final = Images()
        self.allowances: Final = Allowances()

    def follow(self, request: HTTPConnection, key: str, cost: int) -> Link:
        id, person = self.store.link(key)
        if person == HOST:
            self.access.require_host(request)
        self.allowances.spend(key, cost)
        return Link(key, id, person)

    def table(self, link: Link) -> Table:
        return self.tables.table(link.id)


async def _site(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


async def _language(request: HTTPConnection) -> Language:
    return language_of(request)


TheSite = Annotated[Site, Depends(_site)]
TheLanguage = Annotated[Language, Depends(_language)]


async def host_only(request: HTTPConnection, site: TheSite) -> None:
    site.access.require_host(request)

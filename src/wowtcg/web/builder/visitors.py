"""Whoever asks the builder for something: the host, or a guest, whose requests are rationed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Final, TypeVar

from fastapi import Depends, Request

from wowtcg.cards.formats import Format
from wowtcg.decks.format_files import format_named
from wowtcg.engine.model.definition import Definition
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.faces import FaceBook
from wowtcg.web.holdings import Holding, holding_at
from wowtcg.web.site import Site, TheLanguage, TheSite

T = TypeVar("T")

LOOK_COST: Final = 4  # of a search or a review, in the points of `limits`


@dataclass(frozen=True)
class Visitor:
    site: Site
    language: Language
    is_host: bool
    address: str
    holding: Holding | None  # if the deck is built from a pool

    async def have(self, work: Callable[[], T], cost: int = LOOK_COST) -> T:
        """The work is done in a thread, so that the tables go on meanwhile."""
        if not self.is_host:
            self.site.allowances.spend(f"builder {self.address}", cost)
        return await asyncio.to_thread(work)

    def format(self, name: str) -> Format:
        return self.holding.format if self.holding else format_named(name, self.language.code)

    def copy_limit(self, card: Definition, format: Format) -> int:
        return self.holding.pool.copy_limit(card, format) if self.holding else format.copy_limit(card)

    def faces(self, cards: Iterable[Definition]) -> dict[str, Json]:
        book = FaceBook(self.language, self.site.images if self.is_host else None)
        return book.new(card.key for card in cards)


async def _visitor(request: Request, site: TheSite, language: TheLanguage) -> Visitor:
    pool, address = request.query_params.get("pool"), request.client.host if request.client else ""
    holding = holding_at(site, request, pool) if pool else None
    return Visitor(site, language, site.access.is_host(request), address, holding)


TheVisitor = Annotated[Visitor, Depends(_visitor)]

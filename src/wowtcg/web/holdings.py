"""Whose pool the builder works from. A request names it by the path of its page: `e/KEY` or `a/ID`."""

from __future__ import annotations

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from wowtcg.cards.formats import Format
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.events import ladder
from wowtcg.events.adventure import Adventure
from wowtcg.events.event import HOST_SEAT, Event
from wowtcg.events.store import no_such_link
from wowtcg.limited.building import heroes_for
from wowtcg.limited.pools import CardPool
from wowtcg.web.site import Site


@dataclass(frozen=True)
class Holding:
    pool: CardPool
    format: Format
    heroes: tuple[Definition, ...]  # those that a suggestion chooses from
    deck: Deck | None


def follow(site: Site, request: HTTPConnection, key: str, cost: int = 1) -> tuple[Event, int]:
    """The event and the seat that a link stands for."""
    id, _, secret = key.partition("-")
    event = site.director.store.get(Event, id)
    seat = event.seat_with(secret)
    if seat is None:
        raise no_such_link()
    if seat == HOST_SEAT:
        site.access.require_host(request, known=True)
    site.allowances.spend(key, cost)
    return event, seat


def holding_at(site: Site, request: HTTPConnection, path: str) -> Holding:
    kind, _, key = path.partition("/")
    if kind == "a":
        site.access.require_host(request)
        adventure = site.director.store.get(Adventure, key)
        deck = adventure.deck.deck()
        return Holding(adventure.pool(), ladder.FORMAT, (deck.hero,), deck)
    event, seat = follow(site, request, key)
    listed = event.entrants[seat].deck
    return Holding(event.pool(seat), event.format, heroes_for(event.code), listed.deck() if listed else None)

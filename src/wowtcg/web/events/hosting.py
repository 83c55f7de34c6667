"""The host's events: setting one up, and the list of those to go on with."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from wowtcg.cards.formats import CLASSIC
from wowtcg.decks.format_files import format_named
from wowtcg.errors import BadSave
from wowtcg.events import swiss
from wowtcg.events.event import HOST_SEAT, MOST_SEATS, Entrant, Event, Kind
from wowtcg.limited.boosters import expansions
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.events.views import event_title, pack_view
from wowtcg.web.rendering import render
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter()


class Order(BaseModel):
    """The host has the first seat, friends are spread evenly round the table, and bots have the rest."""

    kind: Kind
    set: str = Field("HOA", max_length=200)
    format: str = CLASSIC.name
    seats: int = Field(4, ge=2, le=MOST_SEATS)
    friends: int = Field(0, ge=0, lt=MOST_SEATS)
    level: str = "normal"
    rules: str = "rulebook"
    match: bool = False
    seed: int | None = Field(None, ge=0)

    def event(self, lang: str) -> Event:
        seats = max(self.seats, self.friends + 1)
        people = {number * seats // (self.friends + 1) for number in range(self.friends + 1)}
        entrants = [
            Entrant() if seat in people else Entrant(is_person=False, level=self.level) for seat in range(seats)
        ]
        event = Event(
            entrants=entrants,
            code=self.set,
            format=format_named(self.format, lang),
            **self.model_dump(include={"kind", "rules", "match", "seed"}, exclude_none=True),
        )
        event.begin()
        return event


def _summary(event: Event, language: Language) -> Json:
    ranked = [each.seat for each in swiss.standings(len(event.entrants), event.rounds)]
    deck = event.entrants[HOST_SEAT].deck
    return {
        "id": event.id,
        "url": event.link(HOST_SEAT),
        "title": language.say(event_title(event)),
        "stage": event.stage(HOST_SEAT),
        "round": len(event.rounds),
        "place": ranked.index(HOST_SEAT) + 1,
        "seats": len(event.entrants),
        "hero": deck.hero if deck else None,
        "began": event.began,
    }


@router.get("/events")
async def events_page(request: Request) -> Response:
    return render(request, "events/events.html", host=True)


@router.get("/api/events/sets")
async def sets(language: TheLanguage) -> Json:
    return {"sets": await asyncio.to_thread(lambda: [pack_view(code, language) for code in expansions()])}


@router.get("/api/events")
async def events(site: TheSite, language: TheLanguage) -> Json:
    store, found = site.director.store, {}
    for id in (ids := store.ids(Event)):
        with suppress(BadSave):
            found[id] = _summary(store.get(Event, id), language)
    return {"events": list(found.values()), "damaged": [id for id in ids if id not in found]}


@router.post("/api/events")
async def open_event(site: TheSite, language: TheLanguage, order: Order) -> Json:
    event = await asyncio.to_thread(order.event, language.code)
    site.director.store.add(event)
    return _summary(event, language)


@router.delete("/api/events/{id}")
@router.delete("/api/adventures/{id}")
async def delete(site: TheSite, id: str) -> Json:
    """Its games stay among the host's."""
    site.director.store.delete(id)
    return {}

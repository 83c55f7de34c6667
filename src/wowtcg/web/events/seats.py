"""All that a link to an event gives: one person's seat. Each change answers with the seat's new view."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from wowtcg.decks.legality import problems
from wowtcg.decks.reading import read
from wowtcg.events.event import HOST_SEAT, Event
from wowtcg.message import Message
from wowtcg.tables import Refused
from wowtcg.tables.model import Json
from wowtcg.tables.setup import Name, check_level
from wowtcg.text import Language
from wowtcg.web.builder.drafts import Built
from wowtcg.web.deck_choices import bundled_choices, bundled_deck, host_choices, host_deck
from wowtcg.web.events.views import event_view
from wowtcg.web.holdings import follow
from wowtcg.web.limits import FILE_COST, SOCKET_COST
from wowtcg.web.rendering import qr_code, render
from wowtcg.web.site import Site, TheLanguage, TheSite

router = APIRouter(prefix="/e/{key}")


@dataclass(frozen=True)
class Place:
    site: Site
    language: Language
    event: Event  # as it was when the request came
    seat: int

    def change(self, edit: Callable[[Event], object] = lambda event: None) -> Response:
        site = self.site
        with site.director.event(self.event.id) as event:
            event.entrants[self.seat].arrived = True
            edit(event)
        return JSONResponse(event_view(event, self.seat, site.store, self.language, site.access.guest_url))


async def _place(request: Request, site: TheSite, language: TheLanguage, key: str) -> Place:
    return Place(site, language, *follow(site, request, key, SOCKET_COST))


ThePlace = Annotated[Place, Depends(_place)]


class Pick(BaseModel):
    number: int
    card: str = Field(max_length=200)


class Choice(BaseModel):
    id: str = Field(max_length=1000)


class Naming(BaseModel):
    name: Name


class Handover(BaseModel):
    seat: int
    level: str | None = Field(max_length=200)


@router.get("")
async def event_page(request: Request, place: ThePlace) -> Response:
    return render(request, "events/event.html", host=place.seat == HOST_SEAT)


@router.get("/view")
async def view(place: ThePlace) -> Response:
    return place.change()


@router.get("/qr.svg")
async def link_as_picture(place: ThePlace) -> Response:
    return qr_code(place.site.access.guest_url + place.event.link(place.seat))


@router.post("/pick")
async def pick(place: ThePlace, pick: Pick) -> Response:
    return place.change(lambda event: event.pick(place.seat, pick.number, pick.card))


@router.post("/pick-the-rest")
async def pick_the_rest(place: ThePlace) -> Response:
    return place.change(lambda event: event.pick_the_rest(place.seat))


@router.post("/deck")
async def register_deck(place: ThePlace, built: Built) -> Response:
    return place.change(lambda event: event.register(place.seat, built.deck()))


@router.post("/suggested-deck")
async def take_suggestion(place: ThePlace) -> Response:
    return place.change(lambda event: event.register(place.seat, event.suggestion(place.seat)))


@router.get("/decks")
async def fitting_decks(place: ThePlace) -> Json:
    """Only the host's saved decks are on this machine."""
    choices, deck = (host_choices, host_deck) if place.seat == HOST_SEAT else (bundled_choices, bundled_deck)
    format = place.event.format
    return {"decks": [each for each in choices(place.language) if not problems(deck(each["id"]), format=format)]}


@router.post("/chosen-deck")
async def choose_deck(place: ThePlace, choice: Choice) -> Response:
    deck = (host_deck if place.seat == HOST_SEAT else bundled_deck)(choice.id)
    return place.change(lambda event: event.register(place.seat, deck))


@router.post("/listed-deck")
async def bring_list(request: Request, place: ThePlace, key: str) -> Response:
    place.site.allowances.spend(key, FILE_COST)
    deck = (await asyncio.to_thread(read, await request.body(), lang=place.language.code)).deck()
    return place.change(lambda event: event.register(place.seat, deck))


@router.post("/name")
async def rename(place: ThePlace, naming: Naming) -> Response:
    return place.change(lambda event: setattr(event.entrants[place.seat], "name", naming.name))


@router.post("/bot")
async def hand_over(place: ThePlace, handover: Handover) -> Response:
    """With no level, the seat goes back to its person."""
    people = [seat for seat, entrant in enumerate(place.event.entrants) if entrant.is_person]
    if handover.seat not in people or place.seat not in (HOST_SEAT, handover.seat):
        raise Refused(Message("That seat is not yours."))
    check_level(handover.level)
    with place.site.director.event(place.event.id) as event:
        event.entrants[handover.seat].level = handover.level
    await place.site.director.hand_over(event, handover.seat)
    return place.change()

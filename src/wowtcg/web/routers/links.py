"""All that a link gives: one person's place at one table."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, WebSocket
from starlette.responses import Response, StreamingResponse

from wowtcg.decks.reading import read
from wowtcg.errors import BadSave
from wowtcg.message import Message
from wowtcg.tables import SUFFIX, Refused, SaveFile, seat_names
from wowtcg.tables.model import Json
from wowtcg.tables.scorecard import scorecard
from wowtcg.web.connection import connect
from wowtcg.web.limits import FILE_COST, SOCKET_COST
from wowtcg.web.overview import has_secrets, may_save
from wowtcg.web.rendering import qr_code, render
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter(prefix="/t/{key}")


@router.get("")
async def table_page(request: Request, site: TheSite, key: str) -> Response:
    await site.table(site.follow(request, key, SOCKET_COST).id)
    return render(request, "table.html", key=key)


@router.websocket("/ws")
async def table_socket(socket: WebSocket, site: TheSite, key: str) -> None:
    await connect(site, socket, key)


@router.get("/qr.svg")
async def link_as_picture(request: Request, site: TheSite, key: str) -> Response:
    site.follow(request, key, SOCKET_COST)
    return qr_code(f"{site.access.guest_url}/t/{key}")


@router.get("/save")
async def save_file(request: Request, site: TheSite, key: str) -> Response:
    link = site.follow(request, key, FILE_COST)
    heading = site.store.heading(link.id)
    if not may_save(link.person, heading.finished):
        raise Refused(Message("The file shows every hand, so only the host has it until the game is over."))
    name = f"{heading.participants.setup.mode}-{link.id}{SUFFIX}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    if has_secrets(heading):
        with suppress(BadSave):  # Nobody can play on at such a table, and its file is wanted for a bug report.
            (await site.table(link.id)).announce_save(link.person)
    chunks = SaveFile.of(site.store, link.id).chunks()
    return StreamingResponse(chunks, headers=headers, media_type="application/octet-stream")


@router.get("/scorecard")
async def last_scorecard(request: Request, site: TheSite, language: TheLanguage, key: str) -> Json:
    table = await site.table(site.follow(request, key, SOCKET_COST).id)
    setup, steps = table.setup, list(table.history.steps)
    card = await asyncio.to_thread(scorecard, steps, len(setup.seats), setup.mode == "raid")
    if card is None:
        return {"reasons": [], "seats": []}
    names = seat_names(setup, language)
    seats = [
        {
            "name": name,
            "damage": totals.damage.total(),
            "healing": totals.healing.total(),
            "cards": [
                {"key": key, "damage": totals.damage[key], "healing": totals.healing[key]}
                for key in totals.best_cards()
            ],
        }
        for name, totals in zip(names, card.seats, strict=True)
    ]
    return {"reasons": [language.say(reason) for reason in card.reasons(names)], "seats": seats}


@router.post("/deck")
async def bring_deck(request: Request, site: TheSite, language: TheLanguage, key: str, seat: int) -> Json:
    link = site.follow(request, key, FILE_COST)
    (await site.table(link.id)).require_lobby(link.person, seat)
    deck = (await asyncio.to_thread(read, await request.body(), lang=language.code)).deck()
    # The host may have replaced the link while the file was on its way.
    table = await site.table(link.id)
    site.follow(request, key, 0)
    table.bring_deck(link.person, seat, deck)
    site.bots.wake(table)
    return {}

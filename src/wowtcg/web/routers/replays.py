"""The replay viewer's side of the server. It is the host's, and hides what others still keep from the host."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from typing import Annotated, Final
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Body, Depends, Query, Request
from pydantic_core import to_json
from starlette.responses import Response

from wowtcg.errors import BadSave, WowtcgError
from wowtcg.message import Message
from wowtcg.tables import NoSuchTable, Refused, Replay, SaveFile, seat_names
from wowtcg.tables.replay import COPY_MUST_WAIT
from wowtcg.tables.savefile import MOST_STEPS
from wowtcg.tables.steps import reporting_damage
from wowtcg.web.faces import FaceBook
from wowtcg.web.messages import Outline, Summary
from wowtcg.web.overview import seats, summary
from wowtcg.web.rendering import render
from wowtcg.web.site import Site, TheLanguage, TheSite
from wowtcg.web.states import state_message, worded_log

router = APIRouter()


@dataclass(frozen=True)
class Recording:
    save: SaveFile
    replay: Replay


# Each server's latest, with the table and the revision that it is of.
_latest: Final[WeakKeyDictionary[Site, tuple[tuple[str, int], Recording]]] = WeakKeyDictionary()


async def _recording(site: TheSite, id: str) -> Recording:
    heading = site.store.heading(id)
    version = id, heading.revision
    if site not in _latest or _latest[site][0] != version:
        save, open_seats = SaveFile.of(site.store, id), heading.participants.open_to_host(heading.finished)
        _latest[site] = version, Recording(save, await asyncio.to_thread(Replay, save.steps, open_seats))
    return _latest[site][1]


TheRecording = Annotated[Recording, Depends(_recording)]


@router.get("/replay/{id}")
async def replay_page(request: Request, recording: TheRecording, id: str) -> Response:
    if not recording.replay:
        raise BadSave(Message("This game never began, so there is nothing to show."))
    return render(request, "replay.html", id=id)


@router.get("/api/replays/{id}")
async def outline(recording: TheRecording, language: TheLanguage) -> Outline:
    setup, replay = recording.save.setup, recording.replay
    return {
        "frames": len(replay),
        "turns": replay.turns,
        "seats": seats(setup, seat_names(setup, language), set()),
        "open_seats": None if replay.open_seats is None else list(replay.open_seats),
    }


@router.get("/api/replays/{id}/frames")
async def frames(
    site: TheSite,
    recording: TheRecording,
    language: TheLanguage,
    start: Annotated[int, Query(ge=0, le=MOST_STEPS)] = 0,
    count: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Response:
    faces, setup = FaceBook(language, site.images), recording.save.setup
    names = seat_names(setup, language)

    @reporting_damage()
    def page() -> bytes:
        states = []
        for number, frame in enumerate(recording.replay.frames(start, start + count), start):
            log = worded_log(frame.step, frame.log, setup, language, names)
            states.append(faces.with_new({**state_message(number, frame.step, setup, log), "view": frame.view}))
        return to_json({"frames": states})

    return Response(await asyncio.to_thread(page), media_type="application/json")


@router.post("/api/replays/{id}/play")
async def play_on(
    site: TheSite, recording: TheRecording, language: TheLanguage, frame: Annotated[int, Body(embed=True, ge=0)]
) -> Summary:
    if recording.replay.open_seats is not None:
        raise Refused(COPY_MUST_WAIT)
    if frame >= len(recording.replay):
        raise NoSuchTable(Message("This replay has no frame {frame}.", frame=frame))
    id = await site.keep(recording.save, recording.replay[frame].count)
    try:
        return summary((await site.table(id)).heading(), language)
    except WowtcgError:
        site.tables.delete(id)
        raise

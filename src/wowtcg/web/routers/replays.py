"""The replay viewer's side of the server. A replay shows every hand, so it is the host's."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request
from pydantic_core import to_json
from starlette.responses import Response

from wowtcg.message import Message
from wowtcg.tables import NoSuchTable, Replay, SaveFile, Store, seat_names
from wowtcg.tables.model import Json
from wowtcg.web.faces import FaceBook
from wowtcg.web.overview import seats, summary
from wowtcg.web.rendering import render
from wowtcg.web.site import TheLanguage, TheSite
from wowtcg.web.states import state_message

router = APIRouter()


@lru_cache(maxsize=1)
def _read(store: Store, id: str, revision: int | None) -> tuple[SaveFile, Replay]:
    save = SaveFile.of(store, id)
    return save, Replay(save.steps)


def _replay(store: Store, id: str) -> tuple[SaveFile, Replay]:
    return _read(store, id, store.revision(id))


@router.get("/replay/{id}")
async def replay_page(request: Request, site: TheSite, id: str) -> Response:
    _replay(site.store, id)
    return render(request, "replay.html", id=id)


@router.get("/api/replays/{id}")
async def outline(site: TheSite, language: TheLanguage, id: str) -> Json:
    save, replay = _replay(site.store, id)
    names = seat_names(save.setup, language)
    return {"frames": len(replay.frames), "turns": replay.turns, "seats": seats(save.setup, names, set())}


@router.get("/api/replays/{id}/frames")
async def frames(
    site: TheSite,
    language: TheLanguage,
    id: str,
    start: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Response:
    save, replay = _replay(site.store, id)
    faces, names = FaceBook(language, site.images), seat_names(save.setup, language)
    states = [
        faces.with_new({**state_message(number, frame.step, frame.log, language, names), "view": frame.view})
        for number, frame in enumerate(replay.frames[start : start + count], start)
    ]
    return Response(to_json({"frames": states}), media_type="application/json")


@router.post("/api/replays/{id}/play")
async def play_on(site: TheSite, language: TheLanguage, id: str, frame: Annotated[int, Body(embed=True, ge=0)]) -> Json:
    save, replay = _replay(site.store, id)
    if frame >= len(replay.frames):
        raise NoSuchTable(Message("This replay has no frame {frame}.", frame=frame))
    return summary(site.tables.admit(save.play_on(site.store, replay.frames[frame].count)).heading(), language)

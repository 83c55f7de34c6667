"""The host's own card images."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field
from starlette.responses import FileResponse, Response

from wowtcg.tables.model import Json
from wowtcg.web.faces import card_with
from wowtcg.web.site import TheSite

router = APIRouter()


class Choice(BaseModel):
    folder: str | None = Field(max_length=1000)


@router.get("/api/images")
async def folder(site: TheSite) -> Json:
    images = site.images
    count = await asyncio.to_thread(lambda: len(images.files))
    return {"folder": images.folder and str(images.folder), "count": count}


@router.put("/api/images")
async def choose_folder(site: TheSite, choice: Choice) -> Json:
    site.images.choose(choice.folder)
    return await folder(site)


@router.get("/images/{key:path}")
async def image(site: TheSite, key: str) -> Response:
    card = card_with(key)
    path = site.images.of(card) if card else None
    if path is None or not path.is_file():
        raise HTTPException(404)
    return FileResponse(path, headers={"Cache-Control": "private, max-age=600"})

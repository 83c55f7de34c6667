"""What is the same for everyone, and no secret: the cards' faces, the raids and the page's words."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import JSONResponse, Response

from wowtcg.web.faces import FaceBook, glossary
from wowtcg.web.raid_guides import raid_guides
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter(prefix="/api")


@router.get("/words")
async def words(language: TheLanguage) -> Response:
    return JSONResponse(language.browser_messages())


@router.get("/glossary")
async def terms(language: TheLanguage) -> Response:
    return JSONResponse(glossary(language))


@router.get("/raids")
async def raids(language: TheLanguage) -> Response:
    return JSONResponse(raid_guides(language))


@router.get("/faces")
async def faces(
    request: Request, site: TheSite, language: TheLanguage, keys: Annotated[str, Query(max_length=4000)]
) -> Response:
    book = FaceBook(language, site.images if site.access.is_host(request) else None)
    return JSONResponse(book.new(keys.split(",")))

"""The FastAPI app. A new part of the site is a module in `routers`, listed here by who may use it."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from wowtcg.errors import WowtcgError
from wowtcg.web import builder, events
from wowtcg.web.guard import Guard
from wowtcg.web.refusals import refuse
from wowtcg.web.rendering import FOLDER
from wowtcg.web.routers import cards, entrance, images, links, records, replays, tables
from wowtcg.web.site import Site, host_only

FOR_THE_HOST: Final = (
    tables.router,
    replays.router,
    records.router,
    images.router,
    *builder.FOR_THE_HOST,
    *events.FOR_THE_HOST,
)
FOR_ANYONE: Final = (entrance.router, links.router, cards.router, *builder.FOR_ANYONE, *events.FOR_ANYONE)

# On Windows these come from the registry, where any program may have changed them, and a browser refuses a wrong one.
MEDIA_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        site.director.close()
        site.bots.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.site = site
    app.add_middleware(Guard, access=site.access)
    for kind in (WowtcgError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    for router in FOR_THE_HOST:
        app.include_router(router, dependencies=[Depends(host_only)])
    for router in FOR_ANYONE:
        app.include_router(router)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=FOLDER / "static", check_dir=False))
    return app

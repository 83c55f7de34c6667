"""The first page, where the host's token becomes a cookie."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import RedirectResponse, Response

from wowtcg.web.rendering import render
from wowtcg.web.site import TheSite

router = APIRouter()

OwnPath = Annotated[str, Query(pattern=r"^/(\w[\w/-]*)?$")]


@router.get("/")
async def start_page(request: Request, site: TheSite, token: str = "", to: OwnPath = "/") -> Response:
    access = site.access
    if access.is_token(token):
        # Going on to another address takes the token out of the address bar, from where it might be shared.
        response = RedirectResponse(to, 303)
        secure = access.public_origin == f"https://{request.headers['host']}"
        response.set_cookie(access.cookie, token, httponly=True, samesite="lax", secure=secure)
        return response
    access.require_host(request)
    return render(request, "start.html")

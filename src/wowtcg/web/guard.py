"""The middleware that every request passes: it checks Host and Origin, bounds the body, and sets the headers."""

from __future__ import annotations

from typing import Final

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wowtcg.web.access import Access, Forbidden
from wowtcg.web.limits import LARGEST_BODY, TooLarge
from wowtcg.web.refusals import refusal

HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # a table's address is its secret
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    """A route that takes larger uploads sets `request.state.largest_body` before it reads."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        try:
            self.access.check(request)
        except Forbidden as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refusal(request, error, page=False)(scope, receive, _with_headers(request, send))
            return
        if scope["type"] == "http":
            receive, send = _bounded(request, receive), _with_headers(request, send)
        await self.app(scope, receive, send)


def _bounded(request: HTTPConnection, receive: Receive) -> Receive:
    request.state.largest_body = LARGEST_BODY
    promised = request.headers.get("content-length", "")
    size = 0

    async def bounded() -> Message:
        nonlocal size
        limit = request.state.largest_body
        if not (promised.isdecimal() and int(promised) > limit):
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        # FastAPI lets no other exception out of reading a body.
        raise HTTPException(413) from TooLarge(limit)

    return bounded


def _with_headers(request: HTTPConnection, send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(HEADERS)
            headers.setdefault(
                "Cache-Control", "no-cache" if request.scope["path"].startswith("/static/") else "no-store"
            )
        await send(message)

    return with_headers

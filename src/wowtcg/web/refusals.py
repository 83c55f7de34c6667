"""How an error reaches a client: with a fitting status, as a sentence in its language."""

from __future__ import annotations

from typing import Final

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from wowtcg.errors import WowtcgError
from wowtcg.message import Message
from wowtcg.tables import Busy, NoSuchTable, Refused, Stale, StorageError
from wowtcg.tables.model import first_problem
from wowtcg.web.access import Forbidden
from wowtcg.web.limits import TooFast, TooLarge
from wowtcg.web.rendering import language_of, render

STATUSES: Final = (
    (Stale, 409),
    (Forbidden, 403),
    (Refused, 403),
    (NoSuchTable, 404),
    (TooLarge, 413),
    (TooFast, 429),
    (Busy, 503),
    (StorageError, 507),
)


def malformed(cause: Message | str) -> WowtcgError:
    return WowtcgError(Message("The server does not understand this request ({cause}).", cause=cause))


def refusal(request: HTTPConnection, error: WowtcgError, status: int = 400, *, page: bool = True) -> Response:
    status = next((code for kind, code in STATUSES if isinstance(error, kind)), status)
    sentence = language_of(request).say(error.message)
    if page and "text/html" in request.headers.get("accept", ""):
        return render(request, "error.html", status, error=sentence)
    return JSONResponse({"error": sentence}, status)


async def refuse(request: HTTPConnection, error: Exception) -> Response:
    """The handler of every expected kind of error."""
    if isinstance(error, RequestValidationError):
        return refusal(request, malformed(first_problem(error.errors())), 422)
    if isinstance(error, WowtcgError):
        return refusal(request, error)
    assert isinstance(error, HTTPException)
    if isinstance(error.__cause__, WowtcgError):
        return refusal(request, error.__cause__)
    if error.status_code == 404:
        return refusal(request, WowtcgError(Message("There is nothing at this address.")), 404)
    return refusal(request, malformed(f"HTTP {error.status_code}"), error.status_code)

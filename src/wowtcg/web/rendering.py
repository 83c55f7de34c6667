"""A request's language, and pages in it."""

from __future__ import annotations

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Final

from jinja2 import Environment, FileSystemLoader
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from wowtcg.text import LANGUAGES, NATIVE_NAMES, Language, language, negotiate

FOLDER: Final = Path(__file__).parent


def language_of(request: HTTPConnection) -> Language:
    wishes = (request.query_params.get("lang"), request.cookies.get("lang"))
    chosen = next((code for code in wishes if code in LANGUAGES), None)
    return language(chosen or negotiate(request.headers.get("accept-language")))


@cache
def _templates(code: str) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"), autoescape=True, extensions=["jinja2.ext.i18n"]
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.install_gettext_translations(language(code).catalogues["browser"], newstyle=True)  # type: ignore[attr-defined]
    templates.globals.update(lang=code, languages=NATIVE_NAMES)
    return templates


def qr_code(url: str) -> Response:
    import segno  # Not needed for the first page.

    image = BytesIO()
    segno.make(url, micro=False).save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


def render(request: HTTPConnection, template: str, status: int = 200, **page: object) -> HTMLResponse:
    return HTMLResponse(_templates(language_of(request).code).get_template(template).render(page=page), status)

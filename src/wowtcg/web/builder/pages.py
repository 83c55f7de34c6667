"""The pages. A guest has them too, and keeps decks in their own browser."""

from __future__ import annotations

from fastapi import APIRouter, Request
from starlette.responses import Response

from wowtcg.web.builder.visitors import TheVisitor
from wowtcg.web.rendering import render

router = APIRouter()


@router.get("/decks")
async def shelf_page(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "builder/shelf.html", host=visitor.is_host)


@router.get("/decks/edit")
async def editor_page(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "builder/editor.html", host=visitor.is_host)


@router.get("/decks/print")
async def print_page(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "builder/print.html", host=visitor.is_host)


@router.get("/cards")
async def cards_page(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "builder/cards.html", host=visitor.is_host)

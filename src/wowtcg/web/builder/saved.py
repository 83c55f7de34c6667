"""The host's saved decks. These routes are not `async`, so FastAPI waits for the disk in a thread."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import BaseModel

from wowtcg.decks.errors import DeckExists
from wowtcg.decks.legality import problems
from wowtcg.decks.library import Library, to_data
from wowtcg.tables.model import Json
from wowtcg.web.builder.drafts import Built

router = APIRouter(prefix="/api/decks")


class Edit(BaseModel):
    deck: Built
    was: Built | None = None
    replace: bool = False


@router.get("")
def saved_decks() -> Json:
    library = Library()
    decks = [
        {"deck": to_data(deck), "legal": not problems(deck), "heroic": not problems(deck, heroic=True)}
        for deck in library.decks()
    ]
    return {"decks": decks, "damaged": [str(path) for path in library.damaged()]}


@router.put("")
def save_deck(edit: Edit) -> Json:
    """`saved` is null if the deck would replace one that the user has not seen, and may be asked about."""
    deck = edit.deck.deck()
    try:
        Library().revise(edit.was.deck() if edit.was else None, deck, replace=edit.replace)
    except DeckExists:
        return {"saved": None}
    return {"saved": to_data(deck)}


@router.delete("")
def delete_deck(name: str) -> Json:
    Library().delete(name)
    return {}

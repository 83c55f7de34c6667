"""The decks that a page offers, and the deck that a choice stands for. No choice ever names a file."""

from __future__ import annotations

from functools import cache
from typing import Final

from wowtcg.cards.formats import Format
from wowtcg.decks import bundled
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.format_files import every_format
from wowtcg.decks.format_names import summary, title
from wowtcg.decks.legality import problems
from wowtcg.decks.library import Library
from wowtcg.engine.terms import CLASS_NAMES, FACTION_NAMES, names
from wowtcg.message import Message
from wowtcg.tables import SetUp
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.messages import FormatChoice

SAVED: Final = "saved:"


def _choice(deck: Deck, language: Language) -> Json:
    return {
        "hero": deck.hero.key,
        "hero_name": language.card_name(deck.hero),
        "classes": names(deck.hero.classes, CLASS_NAMES),
        "factions": names(deck.hero.factions, FACTION_NAMES),
        "legal": not problems(deck),
        "heroic": not problems(deck, heroic=True),
    }


@cache
def bundled_choices(language: Language) -> list[Json]:
    return [
        {
            "id": entry.name,
            "name": language.say(entry.title),
            "about": language.say(entry.plays),
            "bundled": True,
            "purpose": entry.purpose,
            **_choice(entry.deck, language),
        }
        for entry in bundled.listing()
    ]


def host_choices(language: Language) -> list[Json]:
    saved = [
        {"id": SAVED + deck.name, "name": deck.name, "about": "", "bundled": False, "purpose": None}
        | _choice(deck, language)
        for deck in Library().decks()
    ]
    return saved + bundled_choices(language)


def fitting_choices(setup: SetUp, seat: int, language: Language) -> list[Json]:
    """The bundled decks that the seat could play at this table."""
    return [each for each in bundled_choices(language) if not setup.misfits(seat, bundled_deck(each["id"]))]


def host_decks() -> dict[str, Deck]:
    """By the ids of `host_choices`."""
    saved = {SAVED + deck.name: deck for deck in Library().decks()}
    return saved | {entry.name: entry.deck for entry in bundled.listing()}


def format_choice(format: Format, language: Language) -> FormatChoice:
    about = " ".join(map(language.say, summary(format)))
    return {"id": format.name, "name": language.say(title(format)), "about": about}


def format_choices(language: Language) -> list[FormatChoice]:
    """They are read afresh, since a user may add one while the server runs."""
    return [format_choice(format, language) for format in every_format(language.code)]


def bundled_deck(id: str) -> Deck:
    entry = bundled.find(id)
    if entry is None:
        raise UnreadableDeck(Message("There is no bundled deck named {name}.", name=repr(id[:100])))
    return entry.deck


def host_deck(id: str) -> Deck:
    return Library().load(id.removeprefix(SAVED)) if id.startswith(SAVED) else bundled_deck(id)

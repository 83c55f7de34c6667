"""Cards as the browser draws them, in one language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Final
from urllib.parse import quote

from pydantic_core import to_json

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import (
    ABILITY,
    ALLY,
    CLASS_NAMES,
    DAMAGE_NAMES,
    EQUIPMENT,
    FACTION_NAMES,
    KIND_NAMES,
    names,
)
from wowtcg.tables.model import Json
from wowtcg.text import Language, card_record, find_definition
from wowtcg.text.catalogues import TERMS
from wowtcg.text.glossary import KEYWORDS
from wowtcg.text.spans import CARD, KEYWORD, TEXT, Span
from wowtcg.web.images import Images
from wowtcg.web.wording import worded

# The fields of messages that hold a card's key or a list of them, and the changes to such a field. Searching the JSON
# is ten times as fast as walking it, and finds nothing in users' text, whose quotes are escaped.
KEY_FIELDS: Final = re.compile(r'"(?:card|face|source|hero|boss|bosses|muted)"(?::|],)("[^"]*"|\[[^]]*])')


def card_with(key: str) -> Definition | None:
    try:
        return find_definition(key)
    except KeyError:
        return None


def spans(marked: list[Span] | None) -> list[Json]:
    found: list[Json] = []
    for span in marked or ():
        found.append({"text": span["text"]})
        if span["kind"] == CARD:
            found[-1]["card"] = span["ref"]
        elif span["kind"] != TEXT:
            found[-1].update(style=span["kind"], ref=span.get("ref", ""))
    return found


def _keyword(name: str, language: Language) -> Json:
    return {"name": language.term(name), "english": name, "help": language.keyword_help(name)}


def glossary(language: Language) -> Json:
    """A view gives keywords and counters by their English names. Counters are among the game's other terms."""
    keywords = {name: _keyword(name, language) for name in KEYWORDS}
    return {"keywords": keywords, "counters": language.catalogues[TERMS].entries}


@cache
def _face(card: Definition, language: Language) -> Json:
    text: list[list[Span]] = worded([], language.card_spans, card)
    facts: Json = worded({}, card_record, card, language)
    keywords = dict.fromkeys(span["ref"] for paragraph in text for span in paragraph if span["kind"] == KEYWORD)
    has_cost = card.kinds & (ALLY | ABILITY | EQUIPMENT) and not card.token
    return {
        "key": card.key,
        "name": language.card_name(card),
        "english_name": card.name,
        "type_line": language.type_line(card),
        "text": [spans(paragraph) for paragraph in text],
        "types": names(card.kinds, KIND_NAMES),
        "cost": facts.get("cost") if has_cost or card.cost else None,
        **{number: facts.get(number) for number in ("atk", "health", "defense", "strike_cost")},
        "damage_types": names(card.damage_type, DAMAGE_NAMES),
        "classes": names(card.classes, CLASS_NAMES),
        "factions": names(card.factions, FACTION_NAMES),
        "tags": card.type_line,
        "talents": card.talents,
        "instant": card.instant,
        "token": card.token,
        "set": card.set_code,
        "number": card.number,
        "back": card.back and card.back.key,
        "keywords": [_keyword(name, language) for name in keywords if name in KEYWORDS],
    }


class FaceBook:
    """The faces that one client has been sent. Images are the host's files, so a guest's book has none."""

    def __init__(self, language: Language, images: Images | None) -> None:
        self.language: Final = language
        self._images = images
        self._sent: set[str] = set()

    def with_new(self, message: Mapping[str, object], also: Iterable[str] = ()) -> Json:
        """The message, with the faces that it needs."""
        return {**message, "faces": self.new(_keys_in(message).union(also))}

    def new(self, keys: Iterable[str]) -> dict[str, Json]:
        """The faces of these cards, their backs and the cards that they mention, but for those already sent."""
        waiting = list(set(keys) - self._sent)
        faces = {}
        while waiting:
            key = waiting.pop()
            card = None if key in self._sent else card_with(key)
            if card is not None:
                self._sent.add(key)
                pictured = self._images is not None and self._images.of(card) is not None
                faces[key] = {**_face(card, self.language), "image": f"/images/{quote(key)}" if pictured else None}
                waiting += [*_keys_in(faces[key]["text"]), *([card.back.key] if card.back else [])]
        # Sorted, so that their order says nothing.
        return dict(sorted(faces.items()))


def _keys_in(data: object) -> set[str]:
    values = set(KEY_FIELDS.findall(to_json(data).decode()))
    return {key for value in values for key in value.split('"')[1::2]}

"""What the builder asks about a deck in the making. The deck comes with each request, and nothing is kept."""

from __future__ import annotations

from dataclasses import asdict
from itertools import groupby
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field, NonNegativeInt
from starlette.responses import Response

from wowtcg.cards.formats import CLASSIC, Format, for_raid
from wowtcg.decks import formats
from wowtcg.decks.building import fill
from wowtcg.decks.deck import Deck, card_of, counted, listed_type
from wowtcg.decks.folding import one_line
from wowtcg.decks.legality import list_problems, not_in_format, objection
from wowtcg.decks.library import cards_from, copies_by_key, to_data
from wowtcg.decks.reading import read
from wowtcg.decks.statistics import TOP_COST, cost_step, sample_deal, statistics
from wowtcg.decks.unresolved import Unresolved
from wowtcg.engine.model.definition import Definition
from wowtcg.limited.building import best_deck, completed
from wowtcg.message import Message
from wowtcg.tables.model import Json
from wowtcg.text import Language, language
from wowtcg.text.catalogues import ENGLISH
from wowtcg.web.builder.visitors import TheVisitor, Visitor
from wowtcg.web.deck_choices import bundled_choices, bundled_deck
from wowtcg.web.limits import FILE_COST
from wowtcg.web.refusals import malformed

router = APIRouter(prefix="/api/builder")

Copies = dict[str, NonNegativeInt]


def _cards(copies: Copies) -> tuple[Definition, ...]:
    return cards_from({card_of(key).key: count for key, count in copies.items()})


class Draft(BaseModel):
    """As a saved deck's file, but it may still lack its hero."""

    name: str = Field("", max_length=1000)
    hero: str | None = None
    cards: Copies = {}
    side: Copies = {}


class Built(Draft):
    hero: str

    def deck(self) -> Deck:
        return Deck(card_of(self.hero), _cards(self.cards), _cards(self.side), one_line(self.name))


@router.get("/bundled")
async def bundled_decks(visitor: TheVisitor) -> Json:
    def listing() -> list[Json]:
        choices = bundled_choices(visitor.language)
        return [each | {"deck": to_data(bundled_deck(each["id"])) | {"name": each["name"]}} for each in choices]

    return {"decks": await visitor.have(listing)}


@router.post("/review")
async def review(visitor: TheVisitor, draft: Draft, heroic: bool = False, format: str = CLASSIC.name) -> Json:
    return await visitor.have(lambda: _review(draft, for_raid(visitor.format(format), heroic), visitor))


def _review(draft: Draft, format: Format, visitor: Visitor) -> Json:
    """`legal` and `heroic` are for the shelf, which judges every deck by Classic."""
    hero, cards, side = card_of(draft.hero) if draft.hero else None, _cards(draft.cards), _cards(draft.side)
    usual, singleton = CLASSIC, for_raid(CLASSIC, heroic=True)
    problems = {each: list_problems(hero, cards, side, each) for each in {format, usual, singleton}}
    reasons = {card: not_in_format(card, format) or (hero and objection(hero, card)) for card in counted(cards + side)}
    lacking = visitor.holding.pool.problems(hero, cards, format) if visitor.holding else []
    speech = visitor.language
    return {
        "problems": [speech.say(problem) for problem in problems[format] + lacking],
        "legal": hero is not None and not problems[usual],
        "heroic": hero is not None and not problems[singleton],
        "least": format.size,
        "statistics": asdict(statistics(cards)),
        "cards": _groups(cards, speech),
        "side": _groups(side, speech),
        "columns": _columns(cards),
        "limits": {card.key: visitor.copy_limit(card, format) for card in {*cards, *side}},
        "barred": [card.key for card, reason in reasons.items() if reason],
    }


def _groups(cards: tuple[Definition, ...], speech: Language) -> list[Json]:
    return [
        {"type": kind, "name": speech.term(kind), "keys": [card.key for card in group]}
        for kind, group in groupby(counted(cards), listed_type)
    ]


def _columns(cards: tuple[Definition, ...]) -> list[Json]:
    labels = {cost: str(cost) for cost in range(TOP_COST)} | {TOP_COST: f"{TOP_COST}+", None: None}
    listed = counted(cards)
    return [
        {"cost": label, "keys": [card.key for card in listed if cost_step(card) == step]}
        for step, label in labels.items()
    ]


@router.post("/fill")
async def fill_the_rest(visitor: TheVisitor, built: Built, heroic: bool = False, format: str = CLASSIC.name) -> Json:
    if holding := visitor.holding:
        return await visitor.have(lambda: to_data(completed(built.deck(), holding.pool, holding.format)), FILE_COST)
    return await visitor.have(lambda: to_data(fill(built.deck(), heroic, format=visitor.format(format))), FILE_COST)


@router.get("/pool")
async def pool_decks(visitor: TheVisitor) -> Json:
    """The deck that the pool's owner has now, if any, and the one that a bot would build."""
    holding = visitor.holding
    if holding is None:
        raise malformed(Message("{field} is missing", field="pool"))
    suggestion = await visitor.have(lambda: best_deck(holding.pool, holding.format, holding.heroes))
    return {"deck": holding.deck and to_data(holding.deck) | {"side": {}}, "suggestion": to_data(suggestion)}


@router.post("/hand")
async def hand(visitor: TheVisitor, draft: Draft) -> Json:
    held, rest = await visitor.have(lambda: sample_deal(_cards(draft.cards)))
    return {"hand": [card.key for card in held], "rest": [card.key for card in rest]}


@router.post("/export")
async def export(
    visitor: TheVisitor, built: Built, format: Literal["txt", "csv", "o8d"] = "txt", names: str = ENGLISH
) -> Response:
    data = await visitor.have(lambda: formats.write(built.deck(), format, language(names).code))
    return Response(data, media_type=formats.MEDIA_TYPES[format])


@router.post("/import")
async def import_list(request: Request, visitor: TheVisitor, name: Annotated[str, Query(max_length=255)] = "") -> Json:
    data = await request.body()
    return await visitor.have(lambda: _reading(data, name, visitor.language), FILE_COST)


def _reading(data: bytes, name: str, speech: Language) -> Json:
    reading = read(data, one_line(name), speech.code)
    return {
        "deck": {
            "name": reading.name,
            "hero": reading.hero and reading.hero.key,
            "cards": copies_by_key(reading.cards),
            "side": copies_by_key(reading.side),
        },
        "unread": [_unread(line, cards, speech) for line, cards in reading.mends()],
        "advice": [speech.say(advice) for advice in reading.advice()],
    }


def _unread(line: Unresolved, suggestions: list[Definition], speech: Language) -> Json:
    return {
        "line": line.line,
        "name": line.name[:80],
        "count": line.count,
        "section": line.section,
        "reason": line.reason,
        "message": speech.say(line.message),
        "suggestions": [card.key for card in suggestions],
    }

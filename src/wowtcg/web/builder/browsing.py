"""Searching the cards, a page at a time."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from wowtcg.cards.formats import CLASSIC, Format, for_raid
from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.printings import RARITIES, rarity, sets_of
from wowtcg.cards.sets import SETS
from wowtcg.decks import bundled
from wowtcg.decks.deck import card_of, has_cost
from wowtcg.decks.legality import unplayable
from wowtcg.decks.search import keywords, search, warm_up
from wowtcg.decks.statistics import TOP_COST
from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.raids import raid_with_card
from wowtcg.tables.model import Json
from wowtcg.text import LANGUAGES, Language
from wowtcg.text.catalogues import ENGLISH
from wowtcg.web.builder.visitors import TheVisitor, Visitor
from wowtcg.web.deck_choices import format_choices
from wowtcg.web.holdings import Holding

router = APIRouter(prefix="/api/cards")

PAGE: Final = 40
ABOVE_ANY_COST: Final = 100
SET_PLACES: Final = {code: place for place, code in enumerate(SETS)}
RARITY_PLACES: Final = {name: place for place, name in enumerate(RARITIES)}
DECK_TYPES: Final = terms.ABILITY | terms.ALLY | terms.EQUIPMENT | terms.QUEST | terms.LOCATION

Order = Literal["relevance", "cost", "name", "number", "newest", "rarity"]
Words = Annotated[list[str], Field(max_length=40)]


def _by_cost(card: Definition) -> tuple[bool, int, str]:
    return not has_cost(card), card.cost, card.name


ORDERS: Final[dict[Order, Callable[[Definition], Any]]] = {
    "cost": _by_cost,
    "name": lambda card: card.name,
    "number": lambda card: (
        raid_with_card(card.key) is not None,
        SET_PLACES.get(card.set_code, len(SETS)),
        card.number,
    ),
    "newest": lambda card: (-SET_PLACES.get(card.set_code, -1), card.number),
    "rarity": lambda card: (-RARITY_PLACES.get(rarity(card), -1), _by_cost(card)),
}


@cache
def _staples() -> frozenset[Definition]:
    return frozenset(card for entry in bundled.listing() for card in entry.deck.cards)


def _for_a_deck(card: Definition) -> tuple[object, ...]:
    """The cards of the hero's class come first, and in each part those that bundled decks play."""
    return not card.classes, card not in _staples(), _by_cost(card)


def _by_class(hero: Definition) -> tuple[object, ...]:
    return sorted(hero.tags.intersection(terms.CLASS_NAMES.values())) or ["~"], hero.factions, hero.name


class Search(BaseModel):
    q: str = Field("", max_length=200)
    among: Literal["all", "heroes", "players", "raid"] = "all"
    hero: str = ""
    heroic: bool = False
    format: str = Field(CLASSIC.name, max_length=200)
    rarities: Words = []
    types: Words = []
    costs: list[int] = Field([], max_length=TOP_COST + 1)
    sets: Words = []
    classes: Words = []
    factions: Words = []
    keyword: str = Field("", max_length=200)
    order: Order = "relevance"
    start: int = Field(0, ge=0)

    def cards(self, format: Format) -> list[Definition]:
        found = search(
            self.q,
            in_text=True,
            kinds=_mask(self.types, terms.KIND_NAMES),
            costs=[*self.costs, *range(TOP_COST, ABOVE_ANY_COST)] if TOP_COST in self.costs else self.costs,
            sets=self.sets,
            classes=_mask(self.classes, terms.CLASS_NAMES),
            factions=_mask(self.factions, terms.FACTION_NAMES),
            keyword=self.keyword,
            hero=card_of(self.hero) if self.hero else None,
            raid=self.among in ("all", "raid"),
        )
        if format != CLASSIC:
            found = [card for card in found if format.allows(card) and raid_with_card(card.key) is None]
        if self.rarities:
            found = [card for card in found if rarity(card) in self.rarities]
        return self._ordered(list(filter(self._is_among, found)))

    def _is_among(self, card: Definition) -> bool:
        if self.among == "heroes":
            return is_starting_hero(card) and not card.unplayable
        return self.among != "raid" or raid_with_card(card.key) is not None

    def _ordered(self, cards: list[Definition]) -> list[Definition]:
        if self.order != "relevance":
            return sorted(cards, key=ORDERS[self.order])
        if self.q.strip():
            return cards
        if self.among == "heroes":
            return sorted(cards, key=_by_class)
        return sorted(cards, key=_for_a_deck) if self.hero else cards


def _mask(words: list[str], names: dict[int, str]) -> int:
    return sum(bit for bit, name in names.items() if name in words)


@router.get("")
async def find_cards(visitor: TheVisitor, wanted: Annotated[Search, Query()]) -> Response:
    return await visitor.have(lambda: JSONResponse(_page(wanted, visitor)))


def _page(wanted: Search, visitor: Visitor) -> Json:
    format = visitor.format(wanted.format)
    found = wanted.cards(format)
    if visitor.holding:
        found = _owned(found, wanted, visitor.holding)
    shown = found[wanted.start : wanted.start + PAGE]
    return {
        "total": len(found),
        "cards": [_listed(card, for_raid(format, wanted.heroic), visitor) for card in shown],
        "faces": visitor.faces(shown),
    }


def _owned(cards: list[Definition], wanted: Search, holding: Holding) -> list[Definition]:
    """Unless another order is asked for, cards go by cost, and the likely heroes by how much of the pool they suit."""
    pool, is_free = holding.pool, wanted.order == "relevance" and not wanted.q.strip()
    if wanted.among != "heroes":
        owned = [card for card in cards if card in pool]
        return sorted(owned, key=_by_cost) if is_free else owned
    suited = {hero: pool.playable_by(hero).total() for hero in holding.heroes}
    heroes = [hero for hero in cards if pool.offers_hero(hero, holding.format)]
    return sorted(heroes, key=lambda hero: -suited.get(hero, -1)) if is_free else heroes


def _listed(card: Definition, format: Format, visitor: Visitor) -> Json:
    reason, language, holding = unplayable(card), visitor.language, visitor.holding
    return {
        "key": card.key,
        "limit": visitor.copy_limit(card, format),
        "suits": holding.pool.playable_by(card).total() if holding and is_starting_hero(card) else None,
        "rarity": rarity(card) and language.term(rarity(card)),
        "sets": [language.term(SETS[code].name) for code in SETS if code in sets_of(card)],
        "raid": raid_with_card(card.key) is not None,
        "unplayable": reason and language.say(reason),
    }


@router.get("/filters")
async def filters(visitor: TheVisitor) -> Json:
    found = await visitor.have(lambda: _filters(visitor.language) | {"formats": format_choices(visitor.language)})
    _start_indexing(visitor.language.code)
    return found


@cache
def _filters(language: Language) -> Json:
    def choices(words: list[str]) -> list[Json]:
        return [{"id": word, "name": language.term(word)} for word in words]

    return {
        "types": choices(terms.names(DECK_TYPES, terms.KIND_NAMES)),
        "other_types": choices(terms.names(terms.HERO | terms.EVENT, terms.KIND_NAMES)),
        "top_cost": TOP_COST,
        "sets": [{"id": code, "name": language.term(each.name)} for code, each in SETS.items()],
        "classes": choices(list(terms.CLASS_NAMES.values())),
        "factions": choices(list(terms.FACTION_NAMES.values())),
        "rarities": choices(list(RARITIES)),
        "keywords": choices(keywords()),
    }


@cache
def _start_indexing(code: str) -> None:
    """Writing every card's text takes a second or so for each language, which passes while the reader looks round."""
    codes = [ENGLISH] if code == ENGLISH else [code, *LANGUAGES]
    threading.Thread(target=warm_up, args=(codes,), daemon=True).start()

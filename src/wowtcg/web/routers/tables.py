"""The host's games: what can be set up, opening a table, and the list of those to resume."""

from __future__ import annotations

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from wowtcg.bots import LEVELS
from wowtcg.cards.formats import CLASSIC
from wowtcg.decks.format_files import format_named
from wowtcg.engine.model.rule_sets import RULE_SETS
from wowtcg.engine.terms import MAX_SEATS
from wowtcg.message import Message
from wowtcg.raids import DEFAULT_RAID, raid_named
from wowtcg.tables import DeckList, SaveFile, Seat, SetUp, Table, default_seats, rematch
from wowtcg.tables.model import Json
from wowtcg.tables.names import LEVEL_NAMES
from wowtcg.tables.savefile import LARGEST_FILE
from wowtcg.tables.setup import MOST_OPTIONS, Name
from wowtcg.tables.store import FINISHED_LISTED
from wowtcg.web.deck_choices import format_choices, host_choices, host_deck, host_decks
from wowtcg.web.messages import Summary
from wowtcg.web.overview import summary
from wowtcg.web.raid_guides import name_of
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter(prefix="/api")

RULE_SET_NAMES = {
    "rulebook": Message("Rulebook rules"),
    "tournament": Message("Tournament rules"),
}


class SeatOrder(BaseModel):
    player: Literal["here", "link", "bot"] = "here"
    level: str | None = None
    deck: str | None = None
    name: Name = ""

    def seat(self) -> Seat:
        deck = DeckList.of(host_deck(self.deck)) if self.deck else None
        return Seat(player=self.player, level=self.level, deck=deck, name=self.name)


class Order(BaseModel):
    mode: Literal["duel", "raid"]
    seats: list[SeatOrder] | None = Field(None, min_length=2, max_length=MAX_SEATS)
    rules: str = "rulebook"
    format: str = CLASSIC.name
    match: bool = False
    raid: str = DEFAULT_RAID
    options: list[str] = Field([], max_length=MOST_OPTIONS)
    heroic: bool = False
    guided: bool = False
    leader: int | None = None
    boss: str | None = None
    resources: int = 0
    seed: int | None = None

    def setup(self, lang: str) -> SetUp:
        seats = [order.seat() for order in self.seats] if self.seats else default_seats(self.mode, self.raid)
        if self.mode == "raid":
            seats[0].deck = None
        unused = {"seats", "format"} if self.boss else {"seats", "format", "resources"}
        return SetUp(
            seats=seats, format=format_named(self.format, lang), **self.model_dump(exclude=unused, exclude_none=True)
        )


@router.get("/choices")
async def choices(site: TheSite, language: TheLanguage) -> Json:
    site.bots.warm_up()
    return {
        "decks": host_choices(language),
        "formats": format_choices(language),
        "levels": [{"id": level, "name": language.say(LEVEL_NAMES[level])} for level in LEVELS],
        "rules": [{"id": rules, "name": language.say(RULE_SET_NAMES[rules])} for rules in RULE_SETS],
        "bosses": [
            {
                "id": boss.key,
                "name": language.card_name(boss),
                "place": place.name,
                "place_name": name_of(place.title, language),
            }
            for place in raid_named(DEFAULT_RAID).spec.places
            for boss in place.bosses
        ],
        "shared": site.access.shared,
    }


@router.post("/choices/fit")
def fit(language: TheLanguage, order: Order) -> Json:
    """For each seat of a set-up, the decks that it could play, and what is wrong with the one that it has."""
    setup, decks = order.setup(language.code), host_decks()
    seats = []
    for place, seat in enumerate(setup.seats):
        wrong = setup.misfits(place, seat.deck.deck()) if seat.deck else []
        fitting = [id for id, deck in decks.items() if place in setup.deck_seats() and not setup.misfits(place, deck)]
        seats.append({"decks": fitting, "problem": language.say(wrong[0]) if wrong else None})
    return {"seats": seats}


@router.get("/tables")
async def tables(
    site: TheSite, language: TheLanguage, finished: Annotated[int, Query(ge=0, lt=2**31)] = FINISHED_LISTED
) -> Json:
    listing = site.store.listing(finished)
    summaries = await asyncio.to_thread(lambda: [summary(heading, language) for heading in listing.headings])
    return {"tables": summaries, "damaged": listing.damaged}


@router.post("/tables")
async def open_table(site: TheSite, language: TheLanguage, order: Order) -> Summary:
    site.tables.require_room()
    setup = order.setup(language.code)
    if order.mode == "duel" and order.seed is None and not order.guided:
        setup.pick_duel_decks()  # A seed gives the same game each time, and so the same decks.
    return summary(site.tables.admit(Table.open(site.store, setup)).heading(), language)


@router.post("/tables/{id}/again")
async def play_again(site: TheSite, language: TheLanguage, id: str) -> Summary:
    site.tables.require_room()
    return summary(rematch.play_again(await site.table(id)), language)


@router.delete("/tables/{id}")
async def delete_table(site: TheSite, id: str) -> Json:
    site.director.take_result(id)
    site.tables.delete(id)
    return {}


@router.post("/saves")
async def open_save(request: Request, site: TheSite, language: TheLanguage) -> Summary:
    request.state.largest_body = LARGEST_FILE
    save = await asyncio.to_thread(SaveFile.loads, await request.body())
    return summary(site.store.heading(await site.keep(save)), language)

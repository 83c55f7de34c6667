"""Test this deck: the lab's findings, a line of JSON at a time, for as long as the page listens."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from typing import Any, Final, Literal

from fastapi import APIRouter, FastAPI, Request
from pydantic import BaseModel, Field
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from wowtcg.cards.formats import CLASSIC, Format
from wowtcg.decks.building import adapted
from wowtcg.decks.deck import Deck, card_of
from wowtcg.decks.format_files import format_named
from wowtcg.errors import IllegalSetUp, WowtcgError
from wowtcg.lab import Comparison, Duel, DuelStudy, Improvement, Raid, RaidStudy, Study, simulate
from wowtcg.lab.improving import LEAST_GAMES, MOST_CHANGES
from wowtcg.lab.study import SingleStudy
from wowtcg.lab.workers import cores
from wowtcg.message import Message
from wowtcg.raids import DEFAULT_RAID
from wowtcg.raids.base.spec import MOST_RAIDERS
from wowtcg.tables import DeckList, Seat, SetUp
from wowtcg.tables.model import Json
from wowtcg.tables.setup import MOST_OPTIONS, check_level
from wowtcg.text import Language
from wowtcg.web.builder.drafts import Built
from wowtcg.web.builder.findings import findings
from wowtcg.web.builder.laboratory import Laboratory, Reports
from wowtcg.web.deck_choices import bundled_choices, bundled_deck
from wowtcg.web.site import TheLanguage

MOST_GAMES: Final = 10_000
MOST_SEARCHED: Final = 100_000
MOST_OPPONENTS: Final = 40


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Laboratory()) as app.state.laboratory:
        yield


router = APIRouter(lifespan=_lifespan)


class Search(BaseModel):
    games: int = Field(ge=LEAST_GAMES, le=MOST_SEARCHED)
    most: int = Field(MOST_CHANGES, ge=1, le=1000)
    locked: list[str] = Field([], max_length=1000)


class Trial(BaseModel):
    """`others` are the opponents or the other raiders. One may be a bundled deck's id, or null for any that suits."""

    mode: Literal["duel", "raid"]
    deck: Built
    before: Built | None = None
    others: list[Built | str | None] = Field([None], min_length=1, max_length=MOST_OPPONENTS)
    format: str = CLASSIC.name
    match: bool = False
    search: Search | None = None
    bot: str = "easy"
    rules: str = "rulebook"
    raid: str = DEFAULT_RAID
    options: list[str] = Field([], max_length=MOST_OPTIONS)
    heroic: bool = False
    boss: str | None = None
    resources: int = 0
    games: int = Field(ge=1, le=MOST_GAMES)
    seed: int | None = Field(None, ge=0, lt=2**53)  # which a browser holds exactly

    def study(self, language: Language) -> Study:
        """Raises now for whatever no game could be played with."""
        check_level(self.bot)
        if self.search:
            locked = list(map(card_of, self.search.locked))
            return Improvement(self._single(self.deck, language), locked, most=self.search.most)
        single = self._single(self.before or self.deck, language)
        study = Comparison(single, self.deck.deck()) if self.before else single
        for matchup in study.matchups:
            matchup.check()
        return study

    def games_in_all(self) -> int:
        if self.search:
            return self.search.games
        return self.games * (len(self.others) if self.mode == "duel" else 1)

    def _single(self, first: Built, language: Language) -> SingleStudy[Any]:
        format, bots = format_named(self.format, language.code), (self.bot, self.bot)
        if self.mode == "duel":
            opponents = [self._seated([first, other], format, language)[1] for other in self.others]
            is_match = self.match and not self.search
            return DuelStudy(Duel((first.deck(), *opponents), bots, self.rules, format=format, match=is_match))
        if len(self.others) >= MOST_RAIDERS:
            raise IllegalSetUp(Message("A party has at most {most} raiders.", most=MOST_RAIDERS))
        practice: Json = {"boss": self.boss, "resources": self.resources} if self.boss else {}
        party = self._seated([first, *self.others], format, language)
        settings: Json = {"format": format, "raid": self.raid, "options": tuple(self.options), "heroic": self.heroic}
        return RaidStudy(Raid(party, bots, self.rules, **settings, **practice))

    def _seated(self, chosen: list[Built | str | None], format: Format, language: Language) -> tuple[Deck, ...]:
        """As a table would seat them."""
        given = [
            each.deck() if isinstance(each, Built) else each and adapted(bundled_deck(each), format) for each in chosen
        ]
        seats = [Seat(deck=DeckList.of(deck) if isinstance(deck, Deck) else None) for deck in given]
        boss = [Seat()] if self.mode == "raid" else []
        setup = SetUp(
            mode=self.mode, seats=boss + seats, format=format, raid=self.raid, options=self.options, heroic=self.heroic
        )
        setup.check()
        titles = {each["id"]: each["name"] for each in bundled_choices(language)}
        return tuple(
            each.deck() if isinstance(each, Built) else replace(deck, name=titles.get(deck.name, deck.name))
            for each, deck in zip(chosen, setup.decks(), strict=True)
        )


@router.post("/api/lab")
async def test_deck(request: Request, language: TheLanguage, trial: Trial) -> Response:
    study = await asyncio.to_thread(trial.study, language)
    laboratory: Laboratory = request.app.state.laboratory
    return StreamingResponse(laboratory.run(_reports(study, trial, language)), media_type="application/x-ndjson")


def _reports(study: Study, trial: Trial, language: Language) -> Reports:
    jobs = max(1, cores() - 1)  # The tables keep a core.
    cause = ""
    try:
        with closing(simulate(study, games=trial.games_in_all(), seed=trial.seed, jobs=jobs)) as run:
            for progress in run:
                cause = cause or next(
                    (unfinished_game.cause for unfinished_game in progress.unfinished_games if unfinished_game.cause),
                    "",
                )
                yield to_json(findings(study, progress, cause, language)) + b"\n"
    except WowtcgError as error:
        yield to_json({"error": language.say(error.message)}) + b"\n"

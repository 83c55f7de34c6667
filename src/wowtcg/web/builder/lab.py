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

from wowtcg.decks.deck import Deck
from wowtcg.engine.terms import MAX_SEATS
from wowtcg.errors import WowtcgError
from wowtcg.lab import Comparison, Duel, DuelStudy, Raid, RaidStudy, Study, simulate
from wowtcg.lab.study import SingleStudy
from wowtcg.lab.workers import cores
from wowtcg.raids import DEFAULT_RAID
from wowtcg.tables import DeckList, Seat, SetUp
from wowtcg.tables.model import Json
from wowtcg.tables.setup import MOST_OPTIONS, check_level
from wowtcg.text import Language
from wowtcg.web.builder.drafts import Built
from wowtcg.web.builder.findings import findings
from wowtcg.web.builder.laboratory import Laboratory, Reports
from wowtcg.web.deck_choices import bundled_choices
from wowtcg.web.site import TheLanguage

MOST_GAMES: Final = 10_000


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Laboratory()) as app.state.laboratory:
        yield


router = APIRouter(lifespan=_lifespan)


class Trial(BaseModel):
    """`others` are the opponent or the other raiders, and null among them is a bundled deck that suits."""

    mode: Literal["duel", "raid"]
    deck: Built
    before: Built | None = None
    others: list[Built | None] = Field([None], min_length=1, max_length=MAX_SEATS - 2)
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
        single = self._single(self.before or self.deck, language)
        study = Comparison(single, self.deck.deck()) if self.before else single
        for matchup in study.matchups:
            matchup.check()
        return study

    def _single(self, first: Built, language: Language) -> SingleStudy[Any]:
        decks = self._decks([first, *self.others], language)
        if self.mode == "duel":
            return DuelStudy(Duel(decks, (self.bot, self.bot), self.rules))
        practice: Json = {"boss": self.boss, "resources": self.resources} if self.boss else {}
        return RaidStudy(
            Raid(
                decks,
                (self.bot, self.bot),
                self.rules,
                raid=self.raid,
                options=tuple(self.options),
                heroic=self.heroic,
                **practice,
            )
        )

    def _decks(self, chosen: list[Built | None], language: Language) -> tuple[Deck, ...]:
        """As a table would seat them."""
        seats = [Seat(deck=DeckList.of(each.deck()) if each else None) for each in chosen]
        boss = [Seat()] if self.mode == "raid" else []
        setup = SetUp(mode=self.mode, seats=boss + seats, raid=self.raid, options=self.options, heroic=self.heroic)
        setup.check()
        titles = {each["id"]: each["name"] for each in bundled_choices(language)}
        return tuple(
            replace(deck, name=titles.get(deck.name, deck.name)) if each is None else each.deck()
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
        with closing(simulate(study, games=trial.games, seed=trial.seed, jobs=jobs)) as run:
            for progress in run:
                cause = cause or next(
                    (unfinished_game.cause for unfinished_game in progress.unfinished_games if unfinished_game.cause),
                    "",
                )
                yield to_json(findings(study, progress, cause, language)) + b"\n"
    except WowtcgError as error:
        yield to_json({"error": language.say(error.message)}) + b"\n"

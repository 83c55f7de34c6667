"""Adds to a view the words for its chain, and the lasting effects that its cards are under."""

from __future__ import annotations

from wowtcg.engine.model.state import State
from wowtcg.engine.terms import SPECTATOR
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.wording import worded


def add_captions(view: Json, game: State, seat: int | None, language: Language, names: list[str]) -> None:
    viewer = SPECTATOR if seat is None else seat
    for shown, link in zip(view["chain"], game.chain, strict=True):
        shown["text"] = worded("", language.link, game, link, viewer, names)
    view["effects"] = worded([], language.effects, game, viewer, names)

"""The page of the host's records."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Request
from starlette.responses import Response

from wowtcg.decks import bundled
from wowtcg.message import Message
from wowtcg.raids import all_raids
from wowtcg.tables.model import Json
from wowtcg.tables.names import LEVEL_NAMES
from wowtcg.tables.records import EVERY_GAME, Records, Side
from wowtcg.text import Language, find_definition
from wowtcg.web.rendering import render
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter()

Label = tuple[str, str]  # a hero's key or nothing, and words


@router.get("/records")
async def records_page(request: Request) -> Response:
    return render(request, "records.html")


@router.get("/api/records")
async def records(site: TheSite, language: TheLanguage) -> Json:
    found = Records()
    for heading in site.store.listing(EVERY_GAME).headings:
        found.add(site.store, heading)
        await asyncio.sleep(0)  # The tables play on meanwhile.
    return {
        "decks": _rows(found, lambda mine, _: _deck(mine, language), lambda _, theirs: _deck(theirs, language)),
        "opponents": _rows(found, lambda _, theirs: _player(theirs, language), lambda mine, _: _deck(mine, language)),
        "raids": [
            {
                "id": raid.spec.name,
                "bosses": [
                    {"key": boss.key, "marks": {mark: n for (key, mark), n in found.bosses.items() if key == boss.key}}
                    for boss in raid.spec.bosses
                ],
            }
            for raid in all_raids()
        ],
    }


def _rows(found: Records, outer: Callable[[Side, Side], Label], inner: Callable[[Side, Side], Label]) -> list[Json]:
    """Each row has the `parts` that it adds up. The most played come first."""
    groups: dict[Label, dict[Label, Counter[str]]] = {}
    for (mine, theirs, outcome), count in found.duels.items():
        groups.setdefault(outer(mine, theirs), {}).setdefault(inner(mine, theirs), Counter())[outcome] += count
    rows = [
        _row(label, sum(parts.values(), Counter())) | {"parts": _by_games([_row(*part) for part in parts.items()])}
        for label, parts in groups.items()
    ]
    return _by_games(rows)


def _row(label: Label, outcomes: Counter[str]) -> Json:
    return {
        "hero": label[0] or None,
        "name": label[1],
        **{name: outcomes[name] for name in ("wins", "losses", "draws")},
    }


def _by_games(rows: list[Json]) -> list[Json]:
    return sorted(rows, key=lambda row: -row["wins"] - row["losses"] - row["draws"])


def _deck(side: Side, language: Language) -> Label:
    if (entry := bundled.find(side.deck)) and entry.deck.hero.key == side.hero:
        return side.hero, language.say(entry.title)
    with suppress(KeyError):  # A file may name a hero that this version lacks.
        return side.hero, side.deck or language.card_name(find_definition(side.hero))
    return "", side.deck


def _player(side: Side, language: Language) -> Label:
    if side.level in LEVEL_NAMES:
        return "", language.say(Message("Bot: {level}", level=LEVEL_NAMES[side.level]))
    return "", side.person or language.say(Message("A friend"))

"""The host's adventures. Each change answers with the adventure's new view."""

from __future__ import annotations

import asyncio
from collections import Counter
from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from wowtcg.decks.deck import card_of, counted
from wowtcg.decks.legality import objection
from wowtcg.errors import BadSave
from wowtcg.events import ladder
from wowtcg.events.adventure import Adventure
from wowtcg.events.seating import heading_of
from wowtcg.raids import raid_named
from wowtcg.tables import HOST, Store
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.builder.drafts import Built
from wowtcg.web.events.views import deck_view, opened, pack_view
from wowtcg.web.rendering import render
from wowtcg.web.site import TheLanguage, TheSite

router = APIRouter()


class Beginning(BaseModel):
    hero: str = Field(max_length=200)


class Opening(BaseModel):
    opened: int


def _summary(adventure: Adventure) -> Json:
    opponents = [opponent.id for chapter in ladder.chapters() for opponent in chapter.opponents]
    return {
        "id": adventure.id,
        "url": adventure.link,
        "hero": adventure.deck.hero,
        "beaten": sum(id in adventure.wins for id in opponents),
        "opponents": len(opponents),
        "cards": sum(adventure.collection.values()),
        "began": adventure.began,
    }


def _challenge(adventure: Adventure, challenge: ladder.Challenge, store: Store, language: Language) -> Json:
    spec = raid_named(challenge.raid).spec if challenge.raid else None
    face = spec.bosses[-1] if spec else ladder.opponent_hero(challenge, adventure.seed)
    heading = heading_of(store, adventure.tables.get(challenge.id, ""))
    return {
        "id": challenge.id,
        "card": face.key,
        "name": language.say(spec.title) if spec else language.card_name(face),
        "is_raid": spec is not None,
        "level": challenge.level,
        "prize": adventure.prize(challenge),
        "open": challenge.id in adventure.within_reach(),
        "wins": adventure.wins.get(challenge.id, 0),
        "losses": adventure.losses.get(challenge.id, 0),
        "table": heading and {"url": f"/t/{heading.participants.people[HOST].key}", "wiped": heading.finished},
    }


def _view(adventure: Adventure, store: Store, language: Language) -> Json:
    deck, reach = adventure.deck.deck(), adventure.within_reach()
    reached = [chapter for chapter in ladder.chapters() if chapter.opponents[0].id in reach]
    held, suggested = Counter(deck.cards), Counter(adventure.suggestion().cards)
    return _summary(adventure) | {
        "deck": deck_view(deck),
        "swaps": {
            name: [{"card": card.key, "copies": copies} for card, copies in counted(cards.elements()).items()]
            for name, cards in (("out", held - suggested), ("in", suggested - held))
        },
        "packs": [pack_view(code, language) for code in adventure.packs],
        "opened": adventure.opened,
        "chapters": [
            {
                "pack": pack_view(chapter.code, language),
                "challenges": [
                    _challenge(adventure, each, store, language) for each in chapter.opponents + chapter.raids
                ],
            }
            for chapter in reached
        ],
        "later": [pack_view(chapter.code, language) for chapter in ladder.chapters()[len(reached) :]],
    }


@router.get("/adventures")
async def adventures_page(request: Request) -> Response:
    return render(request, "events/adventures.html", host=True)


@router.get("/api/adventures")
async def adventures(site: TheSite) -> Json:
    heroes = await asyncio.to_thread(ladder.first_heroes)
    store, found = site.director.store, {}
    for id in (ids := store.ids(Adventure)):
        with suppress(BadSave), site.director.adventure(id) as adventure:
            found[id] = _summary(adventure)
    damaged = [id for id in ids if id not in found]
    return {"adventures": list(found.values()), "damaged": damaged, "heroes": [hero.key for hero in heroes]}


@router.post("/api/adventures")
async def begin(site: TheSite, beginning: Beginning) -> Json:
    adventure = Adventure.begin(card_of(beginning.hero))
    site.director.store.add(adventure)
    return _summary(adventure)


@router.get("/a/{id}")
async def adventure_page(request: Request, site: TheSite, id: str) -> Response:
    site.director.store.get(Adventure, id)
    site.bots.warm_up()
    return render(request, "events/adventure.html", host=True)


@router.get("/a/{id}/view")
async def view(site: TheSite, language: TheLanguage, id: str) -> Json:
    with site.director.adventure(id) as adventure:
        return _view(adventure, site.store, language)


@router.post("/a/{id}/challenges/{challenge}")
async def take_up(site: TheSite, id: str, challenge: str) -> Json:
    site.tables.require_room()
    with site.director.adventure(id) as adventure:
        return {"url": f"/t/{adventure.challenge(challenge, site.store).participants.people[HOST].key}"}


@router.post("/a/{id}/pack")
async def open_pack(site: TheSite, language: TheLanguage, id: str, opening: Opening) -> Json:
    with site.director.adventure(id) as adventure:
        owned, code = set(adventure.collection), next(iter(adventure.packs), "")
        keys, hero = adventure.open_pack(opening.opened), card_of(adventure.deck.hero)
        cards = [
            each | {"new": each["card"] not in owned, "fits": not objection(hero, card_of(each["card"]))}
            for each in opened(keys, code)
        ]
        return _view(adventure, site.store, language) | {"unwrapped": cards}


@router.post("/a/{id}/deck")
async def register_deck(site: TheSite, language: TheLanguage, id: str, built: Built) -> Json:
    with site.director.adventure(id) as adventure:
        adventure.register(built.deck())
        return _view(adventure, site.store, language)


@router.post("/a/{id}/suggested-deck")
async def take_suggestion(site: TheSite, language: TheLanguage, id: str) -> Json:
    with site.director.adventure(id) as adventure:
        adventure.register(adventure.suggestion())
        return _view(adventure, site.store, language)

"""What one seat is shown of an event. It holds no other seat's picks, cards or deck, and no pack but its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from wowtcg.cards.printings import by_card
from wowtcg.cards.sets import SETS
from wowtcg.decks.deck import Deck, card_of, counted
from wowtcg.decks.format_names import title
from wowtcg.decks.legality import objection
from wowtcg.decks.statistics import cost_step
from wowtcg.engine.model.definition import Definition
from wowtcg.events import seating, swiss
from wowtcg.events.event import HOST_SEAT, Event
from wowtcg.limited.boosters import EPIC, PACK_SIZE, sheets
from wowtcg.limited.building import heroes_for
from wowtcg.limited.dealing import SEALED_PACKS, limited_title
from wowtcg.limited.draft import PACKS, PICKS, Draft
from wowtcg.limited.picking import leanings
from wowtcg.limited.pools import CardPool
from wowtcg.limited.worth import worth
from wowtcg.message import Message
from wowtcg.tables import Store
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.deck_choices import format_choice

LEANINGS_SHOWN = 3


def event_title(event: Event) -> Message:
    if event.kind == "constructed":
        return Message("Tournament: {format}", format=title(event.format))
    return limited_title(event.kind, event.code)


def pack_view(code: str, language: Language) -> Json:
    """Its wrapper shows one of the set's best cards."""
    cards = sheets(code)[EPIC] or [card for sheet in sheets(code).values() for card in sheet]
    cover = max(cards, key=lambda card: (card.health > 0 and card.back is None, worth(card)))
    return {"id": code, "name": language.term(SETS[code].name), "card": cover.key}


def opened(keys: Iterable[str], code: str) -> list[Json]:
    """Each card with the rarity that it has in this set."""
    return [
        {"card": key, "rarity": next((each.rarity for each in by_card()[key] if each.set_code == code), "")}
        for key in keys
    ]


def columns(cards: Iterable[Definition]) -> list[Json]:
    """By cost, with the cards that have none last."""
    copies = counted(cards)
    steps = sorted({cost_step(card) for card in copies}, key=lambda step: (step is None, step))
    return [
        {
            "cost": step,
            "cards": [{"card": card.key, "copies": n} for card, n in copies.items() if cost_step(card) == step],
        }
        for step in steps
    ]


def deck_view(deck: Deck) -> Json:
    return {"hero": deck.hero.key, "size": len(deck.cards), "columns": columns(deck.cards)}


def _draft(draft: Draft, seat: int) -> Json:
    picks, pack = [card_of(key) for key in draft.picks[seat]], draft.pack_at(seat)
    likeliest = sorted(zip(leanings(draft.code, picks), heroes_for(draft.code), strict=True), key=lambda each: -each[0])
    heroes = [hero for _, hero in likeliest[:LEANINGS_SHOWN]] if picks else []
    return {
        "number": len(picks),
        "packs": PACKS,
        "pack_size": PACK_SIZE,
        "passes_to": (seat + draft.direction(seat)) % len(draft.picks),
        "comes_from": (seat - draft.direction(seat)) % len(draft.picks),
        "pack": [
            each | {"heroes": [hero.key for hero in heroes if not objection(hero, card_of(each["card"]))]}
            for each in opened(pack, draft.code)
        ],
        "advice": draft.advice(seat) if pack else None,
        "picks": columns(picks),
        "leanings": [{"hero": hero.key, "playable": CardPool(picks).playable_by(hero).total()} for hero in heroes],
    }


def _building(event: Event, seat: int, language: Language) -> Json:
    cards = event.entrants[seat].cards
    dealt = PICKS if event.draft else SEALED_PACKS * PACK_SIZE
    suggestion = event.suggestion(seat)
    return {
        "cards": opened(cards[:dealt], event.code),
        "spares": opened(cards[dealt:], event.code),
        "pack": pack_view(event.code, language),
        "pack_size": PACK_SIZE,
        "suggestion": deck_view(suggestion),
    }


def seat_name(event: Event, seat: int, language: Language) -> str:
    entrant = event.entrants[seat]
    number = Counter(each.is_person for each in event.entrants[: seat + 1])[entrant.is_person]
    usual = Message("Player {number}", number=number) if entrant.is_person else Message("Bot {number}", number=number)
    return entrant.name or language.say(usual)


def _seat(event: Event, seat: int, viewer: int, language: Language, guest_url: str) -> Json:
    entrant = event.entrants[seat]
    is_invited = viewer == HOST_SEAT != seat and entrant.is_person
    return {
        "name": seat_name(event, seat, language),
        "is_person": entrant.is_person,
        "level": entrant.level,
        "arrived": entrant.arrived,
        "picks": len(event.draft.picks[seat]) if event.draft else 0,
        "stage": event.stage(seat),
        "ready": entrant.deck is not None or entrant.level is not None,
        "hero": entrant.deck.hero if entrant.deck and event.rounds else None,
        "link": {"url": guest_url + event.link(seat), "qr": f"{event.link(seat)}/qr.svg"} if is_invited else None,
    }


def _own_table(event: Event, seat: int, store: Store) -> Json | None:
    for pairing in event.open_pairings():
        if seat in pairing.seats and (heading := seating.heading_of(store, pairing.table)):
            return {"url": seating.table_link(heading, pairing.seats.index(seat)), "begun": heading.last.turn > 0}
    return None


def event_view(event: Event, seat: int, store: Store, language: Language, guest_url: str) -> Json:
    entrant, stage = event.entrants[seat], event.stage(seat)
    has_pool = event.kind != "constructed"
    return {
        "id": event.id,
        "title": language.say(event_title(event)),
        "kind": event.kind,
        "format": None if has_pool else format_choice(event.format, language),
        "match": event.match,
        "stage": stage,
        "you": seat,
        "named": bool(entrant.name),
        "host": seat == HOST_SEAT,
        "seats": [_seat(event, other, seat, language, guest_url) for other in range(len(event.entrants))],
        "draft": _draft(event.draft, seat) if event.draft and stage == "drafting" else None,
        "pool": _building(event, seat, language) if has_pool and stage == "building" and not entrant.deck else None,
        "deck": deck_view(entrant.deck.deck()) if entrant.deck else None,
        "table": _own_table(event, seat, store),
        "round_count": event.round_count,
        "rounds": [[{"seats": each.seats, "wins": each.wins} for each in round] for round in event.rounds],
        "standings": [
            {
                "seat": each.seat,
                "points": each.points,
                "record": [each.won, each.lost, each.drawn],
                "opponents_share": float(each.opponents_share),
                "game_share": float(each.game_share),
            }
            for each in swiss.standings(len(event.entrants), event.rounds)
        ],
    }

"""What one seat may know of a game, as JSON-ready data. Everything here is an allow-list."""

from __future__ import annotations

from typing import Any

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import NO_HEALTH
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import STEP_NAMES, State
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.modifiers.events import Record
from wowtcg.engine.modifiers.in_force import silenced
from wowtcg.engine.terms import (
    ALLY,
    ARMOR,
    CHARACTER,
    DAMAGE_NAMES,
    EVERYONE,
    HERO,
    KIND_NAMES,
    PLAYER,
    WEAPON,
    ZONE_NAMES,
    names,
)
from wowtcg.engine.tree.scope import Scope

Json = dict[str, Any]


def glimpse(card: Card, viewer: int) -> Json | None:
    """Enough to name a card or a player. `card` is its definition's key, or None if the viewer does not know it."""
    if not card.id:
        return None
    if card.kinds == PLAYER:
        return {"id": card.id, "player": card.controller}
    known = card.is_known_to(viewer) and card.identity().name != ""
    return {
        "id": card.id,
        "card": card.identity().key if known else None,
        "seat": card.controller,
        "zone": ZONE_NAMES[card.zone],
        "face_down": card.face_down,
    }


def _stat(game: State, card: Card, topic: int, printed: int, value: int) -> Json:
    changes = now.explain(game, card, topic, printed)
    return {
        "value": value,
        "printed": printed,
        "changes": [{"source": source.identity().key, "change": change} for source, change in changes],
    }


def _in_play(game: State, card: Card) -> Json:
    """What everyone sees of a card in play, whether or not they know which it is."""
    shown: Json = {}
    kinds = now.kinds(game, card)
    face = card.printed
    shown["face"] = face.key if face.name else None
    shown["types"] = names(kinds, KIND_NAMES)
    shown["exhausted"] = card.exhausted
    shown["just_arrived"] = card.just_arrived and kinds & ALLY != 0
    shown["damage"] = card.damage
    shown["counters"] = dict(card.counters)
    shown["host"] = card.host or None
    shown["wielder"] = card.wielder or None
    shown["keywords"] = [keyword.name for keyword in now.keywords(game, card)]
    shown["silenced"] = silenced(game, card)
    if kinds & (HERO | ALLY | WEAPON):
        shown["atk"] = _stat(game, card, topics.ATK, face.atk, now.atk(game, card))
        shown["damage_types"] = names(now.damage_types(game, card), DAMAGE_NAMES)
    if kinds & CHARACTER and face.health != NO_HEALTH:
        shown["health"] = _stat(game, card, topics.HEALTH, face.health, now.health(game, card))
    if kinds & ARMOR or face.defense:
        shown["defense"] = _stat(game, card, topics.DEFENSE, face.defense, now.defense(game, card))
    if kinds & WEAPON:
        shown["strike_cost"] = _stat(game, card, topics.STRIKE_COST, face.strike_cost, now.strike_cost(game, card))
    return shown


def board(game: State) -> dict[int, Json]:
    """Most of the work of a view, which is the same for every viewer."""
    return {card.id: _in_play(game, card) for card in game.in_play()}


def _cards(cards: list[Card], viewer: int) -> list[Json]:
    return [shown for card in cards if (shown := glimpse(card, viewer)) is not None]


def _row(cards: list[Card], viewer: int, seen: dict[int, Json]) -> list[Json]:
    return [{**shown, **seen[shown["id"]]} for shown in _cards(cards, viewer)]


def _seat(seat: Seat, viewer: int, seen: dict[int, Json]) -> Json:
    top: list[Card] = []
    for card in reversed(seat.deck):
        if not card.is_known_to(viewer):
            break
        top.append(card)
    return {
        "seat": seat.index,
        "team": seat.team,
        "out": seat.out,
        "hero": seat.hero or None,
        "party": _row(seat.party, viewer, seen),
        "resources": _row(seat.resources, viewer, seen),
        "hand": _cards([card for card in seat.hand if card.is_known_to(viewer)], viewer),
        "hand_size": len(seat.hand),
        "deck_size": len(seat.deck),
        "deck_top": _cards(top, viewer),
        "graveyard": _cards(seat.graveyard, viewer),
        "removed": _cards(seat.removed, viewer),
        "aside": _cards(seat.aside, viewer),
        "event_deck_size": len(seat.event_deck),
        "event_graveyard": _cards(seat.event_graveyard, viewer),
        "placed": seat.placed,
    }


def _link(game: State, link: Scope, viewer: int) -> Json:
    targets = [] if link.action is None else link.action.targets_chosen(link)
    return {
        "id": link.id or None,
        "sort": link.sort,
        "seat": link.controller,
        "source": glimpse(game.cards[link.source], viewer),
        "x": link.x,
        "targets": [glimpse(game.cards[target], viewer) for target in targets],
    }


def _option(game: State, option: Option, viewer: int) -> Json:
    card = glimpse(game.cards[option.card], viewer)
    return {"key": option.key, "verb": option.verb, "card": card, "number": option.number, "word": option.word}


def _decision(game: State, decision: Decision, viewer: int) -> Json:
    if decision.seat != viewer:
        return {"seat": decision.seat}
    return {
        "seat": decision.seat,
        "kind": decision.kind,
        "source": glimpse(game.cards[decision.source], viewer),
        "subject": glimpse(game.cards[decision.subject], viewer),
        "amount": decision.amount,
        "options": [_option(game, option, viewer) for option in decision.options],
    }


def _knows_more(seat: Seat, viewer: int) -> bool:
    """Than a spectator does, of any card that is shown under this seat."""
    for pile in (seat.hand, seat.resources, seat.party, seat.deck, seat.removed, seat.aside, seat.graveyard):
        for card in pile:
            if card.known != EVERYONE and card.is_known_to(viewer):
                return True
    return False


def closer_view(game: State, viewer: int, seen: dict[int, Json], public: Json) -> Json:
    """The same as `view`, made from a spectator's, with which it shares all that the two see alike."""
    return {
        **public,
        "seats": [
            _seat(seat, viewer, seen) if _knows_more(seat, viewer) else public["seats"][seat.index]
            for seat in game.seats
        ],
        "chain": [_link(game, link, viewer) for link in game.chain],
        "decision": None if game.decision is None else _decision(game, game.decision, viewer),
    }


def view(game: State, viewer: int, seen: dict[int, Json] | None = None) -> Json:
    """Several views of one moment can share its `board`."""
    seen = board(game) if seen is None else seen
    combat = {"attacker": game.attacker or None, "defender": game.defender or None, "sabotage": game.sabotage}
    return {
        "variant": game.variant.name(),
        "rules": game.rules.name,
        "turn": game.turn,
        "turn_seat": game.turn_seat,
        "step": STEP_NAMES[game.step],
        "seats": [_seat(seat, viewer, seen) for seat in game.seats],
        "chain": [_link(game, link, viewer) for link in game.chain],
        "combat": combat if game.attacker or game.defender else None,
        "standing": game.variant.standing(game),
        "decision": None if game.decision is None else _decision(game, game.decision, viewer),
        "result": None if game.result is None else {"winners": list(game.result.winners)},
    }


def entry(record: Record, viewer: int) -> Json:
    """An event of the log, as the viewer saw it."""
    event = record.event
    shown: Json = {
        "event": topics.NAMES[event.topic],
        "turn": record.turn,
        "card": glimpse(record.card, viewer),
        "other": glimpse(record.other, viewer),
        "amount": event.amount,
        "word": event.word,
    }
    if event.packet is not None:
        shown["damage_types"] = names(event.packet.types, DAMAGE_NAMES)
        shown["combat"] = event.packet.combat
        shown["tools"] = list(event.packet.tools)
    return shown

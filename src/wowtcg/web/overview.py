"""The `table` message, and a table's line in the host's list."""

from __future__ import annotations

from typing import cast

from wowtcg.cards.formats import CLASSIC
from wowtcg.message import Message
from wowtcg.raids import raid_named
from wowtcg.raids.base.finding import with_heroic
from wowtcg.tables import HOST, SPECTATORS, SetUp, Stops, Table, match, seat_names, team_orders
from wowtcg.tables.names import hero_name, person_name
from wowtcg.tables.outcomes import outcome
from wowtcg.tables.participants import Participants
from wowtcg.tables.rematch import rematch_key
from wowtcg.tables.steps import Step
from wowtcg.tables.store import Heading
from wowtcg.tables.titles import turn_named
from wowtcg.text import Language, find_definition
from wowtcg.web import messages
from wowtcg.web.deck_choices import fitting_choices, format_choice


def overview(table: Table, person: int, language: Language, names: list[str], guest_url: str) -> messages.Table:
    participants, setup, phase = table.participants, table.setup, table.phase
    you, heading = participants.people[person], table.heading()
    may_order = team_orders.may_order(setup, you.seats)
    return {
        "type": "table",
        "id": table.id,
        "mode": setup.mode,
        "rules": setup.rules,
        "raid": setup.raid if setup.mode == "raid" else None,
        "heroic": "heroic" in with_heroic(setup.options, setup.heroic),
        "guided": setup.guided,
        "practice": setup.boss is not None,
        "retried": heading.last.retried,
        "phase": phase,
        "you": {
            "name": person_name(participants, person, language),
            "named": any(setup.seats[seat].name for seat in you.seats[:1]),
            "has_stops": you.stops != Stops(),
            "host": person == HOST,
            "seats": list(you.seats),
            "curtain": participants.shares_screen(person),
        },
        "seats": seats(setup, names, {seat for other in +table.present for seat in participants.people[other].seats}),
        "spectators": table.present[SPECTATORS],
        "stops": you.stops,
        "links": _links(participants, guest_url) if person == HOST else None,
        "lobby": _lobby(setup, you.seats, language) if phase == "lobby" else None,
        "match": _match(table, person) if setup.match else None,
        "request": _request(table, person, language),
        "may_order": may_order,
        "order": _order(table, language) if may_order else None,
        "save_url": f"/t/{you.key}/save" if may_save(person, phase == "finished") else None,
        "has_secrets": has_secrets(heading),
        "paused": participants.paused,
        "rematch_url": f"/t/{rematch}" if (rematch := rematch_key(table, person)) else None,
        "home_url": you.home or None,
        "replay_url": f"/replay/{table.id}" if person == HOST and phase != "lobby" else None,
    }


def _order(table: Table, language: Language) -> messages.TeamOrder | None:
    order = table.standing_order()
    if order is None or table.game is None:
        return None
    return {"kind": order.kind, "card": order.card, "text": language.say(order.described(table.game))}


def _lobby(setup: SetUp, own_seats: list[int], language: Language) -> messages.Lobby:
    seat = next((seat for seat in own_seats if setup.seats[seat].player == "link"), None)
    decks = [] if seat is None else fitting_choices(setup, seat, language)
    format = None if setup.format == CLASSIC else format_choice(setup.format, language)
    return {"decks": cast("list[messages.DeckChoice]", decks), "format": format}


def may_save(person: int, finished: bool) -> bool:
    """The file holds every hand, and the dice."""
    return person == HOST or finished


def has_secrets(heading: Heading) -> bool:
    """Whether its file would show the host another person's hidden cards. Before the deal, there are none."""
    return heading.last != Step() and heading.participants.open_to_host(heading.finished) is not None


def seats(setup: SetUp, names: list[str], connected: set[int]) -> list[messages.Seat]:
    return [
        {
            "seat": place,
            "name": names[place],
            "player": seat.player,
            "level": seat.level,
            "hero": seat.deck.hero if seat.deck else None,
            "connected": place in connected,
            "ready": seat.ready or seat.level is not None,
            "shows_hand": seat.shows_hand,
        }
        for place, seat in enumerate(setup.seats)
    ]


def _links(participants: Participants, guest_url: str) -> list[messages.Invitation]:
    guests = [*participants.people[SPECTATORS + 1 :], participants.people[SPECTATORS]]
    return [
        {"seat": next(iter(guest.seats), None), "url": f"{guest_url}/t/{guest.key}", "qr": f"/t/{guest.key}/qr.svg"}
        for guest in guests
    ]


def _match(table: Table, person: int) -> messages.Match:
    results, between = table.results, table.phase == "between_games"
    decks = {seat: table.setup.seats[seat].deck for seat in table.participants.people[person].seats if between}
    return {
        "game": len(results) + (table.phase != "finished"),
        "wins": match.wins(results),
        "winner": match.winner(results),
        "chooser": match.chooser(results) if between else None,
        "starter": table.participants.starter,
        "decks": {str(seat): {"cards": deck.cards, "side": deck.side} for seat, deck in decks.items() if deck},
    }


def _request(table: Table, person: int, language: Language) -> messages.Request | None:
    participants, request = table.participants, table.participants.request
    if request is None:
        return None
    name = person_name(participants, request.asker, language)
    if request.what == "undo":
        turn = turn_named(table.history.steps[request.step - 1].turn)
        text = Message("{name} asks to go back to {turn}.", name=name, turn=turn)
    else:
        boss = find_definition(table.history.steps[request.step - 1].boss)
        text = Message("{name} asks to retry from {boss}.", name=name, boss=boss)
    return {
        "what": request.what,
        "text": language.say(text),
        "waiting": [person_name(participants, other, language) for other in request.waiting],
        "yours": person in request.waiting,
        "asked": person == request.asker,
    }


def summary(heading: Heading, language: Language) -> messages.Summary:
    setup, key = heading.participants.setup, heading.participants.people[HOST].key
    names = seat_names(setup, language)
    return {
        "id": heading.id,
        "url": f"/t/{key}",
        "replay_url": f"/replay/{heading.id}",
        "save_url": f"/t/{key}/save",
        "mode": setup.mode,
        "title": language.say(_title(setup, names)),
        "turn": heading.last.turn,
        "finished": heading.finished,
        "retried": heading.last.retried,
        "outcome": [language.say(fact) for fact in outcome(heading, language)],
        "has_secrets": has_secrets(heading),
        "updated": int(heading.updated),
        "seats": [
            {
                "name": name,
                "hero": seat.deck.hero if seat.deck else None,
                "hero_name": hero_name(seat, language),
                "player": seat.player,
            }
            for name, seat in zip(names, setup.seats, strict=True)
        ],
    }


def _title(setup: SetUp, names: list[str]) -> Message:
    if setup.mode == "duel":
        if setup.match:
            return Message("Match: {first} against {second}", first=names[0], second=names[1])
        return Message("{first} against {second}", first=names[0], second=names[1])
    if setup.boss is not None:
        return Message("Practice: {party}", party=names[1:])
    raid = raid_named(setup.raid).spec.title
    if options := [option.title for option in setup.raid_options()]:
        return Message("{raid} ({options}): {party}", raid=raid, options=options, party=names[1:])
    return Message("{raid}: {party}", raid=raid, party=names[1:])

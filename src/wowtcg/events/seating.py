"""The tables of events and adventures: opening them, and reading how they ended.

A table's id is stored before the table is opened. So one that is missing, after a crash or because it was deleted,
is simply opened again.
"""

from __future__ import annotations

from wowtcg.events.event import HOST_SEAT, Event
from wowtcg.events.swiss import Pairing
from wowtcg.lab.matchups import Duel, seed_of
from wowtcg.lab.playing import play
from wowtcg.tables import Seat, SetUp, Store, Table, match
from wowtcg.tables.store import Heading, new_id


def heading_of(store: Store, id: str) -> Heading | None:
    return store.heading(id) if id and store.revision(id) is not None else None


def table_link(heading: Heading, seat: int) -> str:
    return f"/t/{heading.participants.people[heading.participants.holder(seat) or 0].key}"


def settle(event: Event, store: Store) -> None:
    """Take the results of finished tables, go on, and give an id to each table that is now needed."""
    for pairing in event.open_pairings():
        heading = heading_of(store, pairing.table)
        if heading and heading.finished:
            pairing.wins = match.wins(heading.last.results)
    event.go_on()
    for pairing in event.open_pairings():
        if not pairing.table and any(event.entrants[seat].level is None for seat in pairing.seats):
            pairing.table = new_id()


def table_for(event: Event, pairing: Pairing, store: Store) -> Heading:
    if heading := heading_of(store, pairing.table):
        return heading
    seats, homes = [], {}
    for place, seat in enumerate(pairing.seats):
        entrant = event.entrants[seat]
        seats.append(Seat(player="bot", level=entrant.level, deck=entrant.deck, name=entrant.name))
        if entrant.is_person:
            seats[-1].player, homes[place] = "here" if seat == HOST_SEAT else "link", event.link(seat)
    # A saved game shows its seed, which must not give away the event's.
    seed = _seed(event, pairing)
    setup = SetUp(mode="duel", seats=seats, rules=event.rules, format=event.format, match=event.match, seed=seed)
    return Table.open(store, setup, id=pairing.table, homes=homes).heading()


def _seed(event: Event, pairing: Pairing) -> int:
    return seed_of(event.seed, len(event.rounds), f"seat {pairing.seats[0]}")


def bots_match(event: Event, pairing: Pairing) -> tuple[Duel, int]:
    """The arguments of `play_out`. The easy bot plays both sides, so that nobody waits for them."""
    decks = tuple(deck.deck() for seat in pairing.seats if (deck := event.entrants[seat].deck))
    return Duel(decks, rules=event.rules, format=event.format, match=event.match), _seed(event, pairing)


def play_out(duel: Duel, seed: int) -> list[int]:
    """The games that each side won. A match that can't be finished is a draw."""
    outcome = play([duel], 0, seed, seed % 2)
    return match.wins([game.winners for game in outcome.games or [outcome]])

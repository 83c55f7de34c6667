"""Playing again: a new table with the same people, set-up and decks as the last one began with."""

from __future__ import annotations

from contextlib import suppress

from wowtcg.tables import match
from wowtcg.tables.errors import NoSuchTable
from wowtcg.tables.participants import HOST, SPECTATORS
from wowtcg.tables.setup import SetUp
from wowtcg.tables.steps import unpack
from wowtcg.tables.store import Heading
from wowtcg.tables.table import Table


def play_again(table: Table) -> Heading:
    """If the table is finished, each person at it is given their link to the new one."""
    if (waiting := _rematch_under_way(table)) is not None:
        return waiting
    again = Table.open(table.store, _first_setup(table))
    if table.phase == "finished":
        with again.changing() as new, table.changing() as old:
            for place, person in enumerate(old.people):
                same = place if place in (HOST, SPECTATORS) else new.holder(person.seats[0])
                if same is not None:
                    person.rematch, new.people[same].stops = new.people[same].key, person.stops
    return again.heading()


def rematch_key(table: Table, person: int) -> str | None:
    """The person's link to the table that followed this one, while that link works."""
    key = table.participants.people[person].rematch
    with suppress(NoSuchTable):
        if key and table.phase == "finished" and table.store.link(key):
            return key
    return None


def _rematch_under_way(table: Table) -> Heading | None:
    """Asking twice must not leave the host at one table and their friends at another."""
    key = rematch_key(table, HOST)
    if key is None or not table.participants.has_guests():
        return None
    heading = table.store.heading(table.store.link(key)[0])
    return None if heading.finished else heading


def _first_setup(table: Table) -> SetUp:
    setup = SetUp(**table.setup.model_dump(exclude={"seed"}))
    for place, seat in enumerate(setup.seats):
        if setup.match and table.results and seat.deck and seat.deck.side:
            seat.deck = match.as_registered(seat.deck, unpack(table.history.steps[0].snapshot), place)
    return setup

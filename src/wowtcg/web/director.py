"""Keeps events going: takes results, opens tables, and has bots' matches played in the background."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from wowtcg.errors import WowtcgError
from wowtcg.events import seating
from wowtcg.events.adventure import Adventure
from wowtcg.events.event import Event
from wowtcg.events.store import EventStore
from wowtcg.tables import SPECTATORS, News, NoSuchTable, Store, Table
from wowtcg.web.bot_runner import BotRunner

logger = logging.getLogger(__name__)


class Director:
    """All is worked out from what is stored, so after a restart an event goes on as soon as anyone looks at it."""

    def __init__(self, tables: Store, bots: BotRunner, table: Callable[[str], Awaitable[Table]]) -> None:
        self.store: Final = EventStore(tables)
        self._tables: Final = tables
        self._bots: Final = bots
        self._table: Final = table
        self._tasks: Final[dict[tuple[str, int, int], asyncio.Task[None]]] = {}  # by event, round and first seat

    @contextmanager
    def event(self, id: str) -> Iterator[Event]:
        """To change, and to read afterwards, when all that follows from the change has been done."""
        with self.store.changing(Event, id) as event:
            yield event
            seating.settle(event, self._tables)
        for pairing in event.open_pairings():
            seats = seating.table_for(event, pairing, self._tables).participants.setup.seats if pairing.table else []
            key = event.id, len(event.rounds), pairing.seats[0]
            if key not in self._tasks and all(seat.level for seat in seats):
                work = self._watch(id, pairing.table) if pairing.table else self._play(event, pairing.seats)
                self._tasks[key] = asyncio.create_task(self._in_background(key, work))

    @contextmanager
    def adventure(self, id: str) -> Iterator[Adventure]:
        with self.store.changing(Adventure, id) as adventure:
            adventure.settle(self._tables)
            yield adventure

    def take_result(self, table_id: str) -> None:
        """Before a table is deleted."""
        with suppress(WowtcgError):
            for person in self._tables.heading(table_id).participants.people:
                id = person.home.rpartition("/")[2].partition("-")[0]
                if person.home:
                    with self.adventure(id) if person.home.startswith("/a/") else self.event(id):
                        pass

    async def hand_over(self, event: Event, seat: int) -> None:
        """Whoever now has a seat of the event plays it at its table too."""
        for pairing in event.open_pairings():
            if seat in pairing.seats and seating.heading_of(self._tables, pairing.table):
                table = await self._table(pairing.table)
                with table.changing() as participants:
                    participants.setup.seats[pairing.seats.index(seat)].level = event.entrants[seat].level
                self._bots.wake(table)

    async def _in_background(self, key: tuple[str, int, int], work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except NoSuchTable:
            pass  # The host has deleted the event.
        except WowtcgError as error:
            logger.warning("A match between bots will be played again: %s", error.message)
        finally:
            del self._tasks[key]

    async def _play(self, event: Event, seats: list[int]) -> None:
        [pairing] = [each for each in event.open_pairings() if each.seats == seats]
        wins = await self._bots.run(seating.play_out, *seating.bots_match(event, pairing))
        with self.event(event.id) as now:
            for each in now.rounds[len(event.rounds) - 1]:
                if each.seats == seats and not each.table:  # A person who came back meanwhile plays it at a table.
                    each.wins = wins

    async def _watch(self, event_id: str, table_id: str) -> None:
        """Bots move only at a table that someone is at."""
        table, over = await self._table(table_id), asyncio.Event()

        def hear(news: News) -> None:
            if news.closed or table.phase == "finished" or not all(seat.level for seat in table.setup.seats):
                over.set()

        with table.visit(SPECTATORS, hear):
            self._bots.wake(table)
            await over.wait()
        with self.event(event_id):
            pass

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.store.close()

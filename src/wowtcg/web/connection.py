"""One browser at one table, over a WebSocket."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import Final

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from wowtcg.errors import WowtcgError
from wowtcg.message import Message
from wowtcg.tables import Busy, News, Stale, StorageError, Table
from wowtcg.tables.model import Json
from wowtcg.web import commands
from wowtcg.web.faces import FaceBook
from wowtcg.web.limits import LARGEST_BACKLOG, MOST_SOCKETS, SOCKET_COST
from wowtcg.web.rendering import language_of
from wowtcg.web.screen import Screen
from wowtcg.web.site import Link, Site

# Close codes.
TRY_AGAIN: Final = 1013
GONE: Final = 4404

logger = logging.getLogger(__name__)


def error_message(socket: WebSocket, error: WowtcgError) -> Json:
    return {"type": "error", "text": language_of(socket).say(error.message), "stale": isinstance(error, Stale)}


async def connect(site: Site, socket: WebSocket, key: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            link = site.follow(socket, key, SOCKET_COST)
            table = await site.table(link.id)
            if table.present[link.person] >= MOST_SOCKETS:
                raise Busy(Message("This link is already open in {most} windows.", most=MOST_SOCKETS))
        except WowtcgError as error:
            await socket.send_json(error_message(socket, error))
            may_pass = isinstance(error, (Busy, StorageError))
            await socket.close(TRY_AGAIN if may_pass else GONE)
            return
        await Connection(site, socket, link, table).run()


class Connection:
    def __init__(self, site: Site, socket: WebSocket, link: Link, table: Table) -> None:
        self.site: Final = site
        self.socket: Final = socket
        self.link: Final = link
        self.table: Final = table
        self.outbox: Final[asyncio.Queue[str | int]] = asyncio.Queue()  # a number closes the socket with that code
        self.backlog = 0
        self.changes = 0  # the store's count, as of the latest message
        self.closing = False
        faces = FaceBook(language_of(socket), site.images if site.access.is_host(socket) else None)
        self.screen: Final = Screen(table, link.person, faces, site.access.guest_url, self.send)

    async def run(self) -> None:
        tasks = [asyncio.create_task(self._write()), asyncio.create_task(self._read())]
        try:
            with self.table.visit(self.link.person, self._hear):
                self.site.bots.wake(self.table)
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
        finally:
            for task in tasks:
                task.cancel()
            self.site.tables.tidy()

    def send(self, message: Json) -> None:
        if self.backlog > LARGEST_BACKLOG:
            self.close(TRY_AGAIN)
        elif not self.closing:
            text = to_json(message).decode()
            self.backlog += len(text)
            self.changes = self.site.store.changes
            self.outbox.put_nowait(text)

    def close(self, code: int) -> None:
        self.closing = True
        self.outbox.put_nowait(code)

    def _hear(self, news: News) -> None:
        if self.closing:
            return
        if self.table.participants.people[self.link.person].key != self.link.key:
            self.close(GONE)
        elif news.closed:
            self.close(TRY_AGAIN)
        else:
            try:
                self.screen.show(news)
            except Exception:  # the move is stored, and the other screens are still to be told
                logger.exception("A table could not be shown")
                failed = Message("The table can't be shown, through a fault in wowtcg. The game is saved.")
                self.send({"type": "notice", "text": self.screen.language.say(failed), "fault": True})

    async def _write(self) -> None:
        while isinstance(message := await self.outbox.get(), str):
            await self.site.disk.has(self.changes)
            await self.socket.send_text(message)
            self.backlog -= len(message)
        await self.socket.close(message)

    async def _read(self) -> None:
        while (event := await self.socket.receive())["type"] == "websocket.receive":
            try:
                if not self.closing:
                    await self._obey(event.get("text") or event.get("bytes") or "")
            except WowtcgError as error:
                self.send(error_message(self.socket, error))
                if isinstance(error, Stale) and self.table.revision != self.site.store.revision(self.table.id):
                    self.site.tables.close(self.table.id)
            self.site.bots.wake(self.table)
            # A client with many messages waiting must not keep the others from their turn.
            await asyncio.sleep(0)

    async def _obey(self, message: str | bytes) -> None:
        self.site.allowances.spend(self.link.key, 1)
        command = commands.parse(message)
        self.site.allowances.spend(self.link.key, command.cost)
        if isinstance(command, commands.Hint):
            thought = await self.site.bots.think(self.table.hint_question(self.link.person, command.state))
            if self.table.state == command.state:
                self.screen.show_hint(thought)
        elif isinstance(command, commands.EarlierLog):
            self.screen.show_log(command.before)
        else:
            command.give(self.table, self.link.person)

"""The server in this process, and browsers at it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from starlette.testclient import TestClient

from benchmarks._loopback import Mirror
from wowtcg.tables import Store
from wowtcg.web.access import Access
from wowtcg.web.app import create_app
from wowtcg.web.site import Site

ADDRESS = "127.0.0.1:8150"
PATIENCE = 20  # seconds


class Client(TestClient):
    """No request leaves the process."""

    @property
    def site(self):
        return self.app.state.site

    @property
    def as_host(self):
        """The headers that carry the host's token."""
        return {"Authorization": f"Bearer {self.site.access.token}"}

    def open(self, mode="duel", players=("here", "link"), **settings):
        """Gives the table's summary, with the `guests`' links by seat and the spectators' under None."""
        decks = self.get("/api/choices", headers=self.as_host).json()["decks"]
        deck = next(deck["id"] for deck in decks if deck["purpose"] == mode)
        seats = [
            {"player": who, "deck": deck} if who in ("here", "link") else {"player": "bot", "level": who}
            for who in players
        ]
        order = {"mode": mode, "seats": seats, "seed": 1, **settings}
        table = self.post("/api/tables", json=order, headers=self.as_host).raise_for_status().json()
        with self.join(table["url"], headers=self.as_host) as host:
            links = host.next("table")["links"]
        return {**table, "guests": {link["seat"]: link["url"][link["url"].index("/t/") :] for link in links}}

    @contextmanager
    def join(self, link, lang="en", headers=None):
        with self.websocket_connect(f"ws://{ADDRESS}{link}/ws?lang={lang}", headers=dict(headers or {})) as socket:
            yield Browser(socket)


class Browser:
    def __init__(self, socket):
        self.socket = socket
        self.mirror = Mirror()
        # Starlette's own would wait for ever for a message that never comes.
        socket.receive = lambda: socket.portal.call(asyncio.wait_for, socket._send_rx.receive(), PATIENCE)

    def send(self, type, **fields):
        self.socket.send_json({"type": type, **fields})

    def next(self, type, test=lambda message: True):
        """The next message of a type that passes the test. An error that is not waited for fails."""
        while True:
            message = self.mirror.read(self.socket.receive_json())
            if message["type"] == type and test(message):
                return message
            assert message["type"] != "error", message

    def state(self):
        return self.next("state", lambda state: state["latest"])

    def prompt(self):
        """The next state that asks something, or ends the game."""
        return self.next("state", lambda state: state["prompt"] or state["view"]["result"])

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.next("error")["text"]

    def close_code(self):
        while (event := self.socket.receive())["type"] != "websocket.close":
            pass
        return event["code"]


@contextmanager
def served(**access):
    site = Site(Access(8150, **access), Store(":memory:"), lambda: ThreadPoolExecutor(1))
    with Client(create_app(site), base_url=f"http://{ADDRESS}") as client:
        yield client

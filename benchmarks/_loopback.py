"""A real server in a process of its own, on loopback, for benchmarks and tests."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from wowtcg.tables.changes import changed

Json = dict[str, Any]


@dataclass
class Server:
    process: subprocess.Popen[str]
    url: str
    printed: str

    def open_table(self, mode: str, *players: str, **settings: object) -> Json:
        """Each player is "here" or a bot's level."""
        seats = [{"player": "here"} if who == "here" else {"player": "bot", "level": who} for who in players]
        return dict(
            self.http.post("/api/tables", json={"mode": mode, "seats": seats, **settings}).raise_for_status().json()
        )

    def __post_init__(self) -> None:
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=60)

    def socket_url(self, link: str) -> str:
        return f"{self.url.replace('http', 'ws', 1)}{link}/ws"


@contextmanager
def running(data: Path, *arguments: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "wowtcg", "serve", "--no-browser", "--port", "0", "--lang", "en", *arguments]
    environment = {**os.environ, "WOWTCG_DATA_DIR": str(data)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            printed = process.stdout.readline().split()[-1]
            server = Server(process, re.sub(r"/(\?.*)?$", "", printed), printed)
            with server.http:
                yield server
        finally:
            process.terminate()


class Mirror:
    """Keeps one connection's view up to date, as the browser does."""

    def __init__(self) -> None:
        self.view: Json | None = None

    def read(self, message: Json) -> Json:
        """A state comes back with its whole `view`."""
        if message["type"] != "state":
            return message
        self.view = changed(self.view, message["changes"])
        return {**message, "view": self.view}


def is_latest(message: Json) -> bool:
    if message["type"] == "error":
        raise RuntimeError(message["text"])
    return message["type"] == "state" and bool(message["latest"])


def answer(state: Json, key: str) -> str:
    return json.dumps({"type": "answer", "state": state["state"], "key": key})

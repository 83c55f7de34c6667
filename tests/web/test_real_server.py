"""The command itself, on loopback: killed, short of disk, and behind a proxy."""

import json
import os
import random
import re
import socket
import sys
import threading
from contextlib import closing, contextmanager, suppress

import httpx
import pytest
from support.forking import forked
from websockets.exceptions import ConnectionClosed
from websockets.sync import client

from benchmarks._loopback import Mirror, answer, is_latest, running
from wowtcg.tables import Store

KILLS = 50


@contextmanager
def connect(url, **options):
    with client.connect(url, proxy=None, **options) as browser:
        browser.mirror = Mirror()
        yield browser


def latest(browser):
    while not is_latest(message := browser.mirror.read(json.loads(browser.recv(60)))):
        pass
    return message


def answers_stored(data, id):
    with closing(Store(data / "tables.sqlite")) as store:
        return [step.key for step in store.steps(id) if step.by == "person"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="forks")
def test_no_confirmed_answer_is_lost_when_the_server_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))  # before Python 3.13, a fork server takes no sys.path
    dice, games, answered = random.Random(0), {}, 0
    for kill in range(KILLS + 2):  # the last two starts check the last kill of each mode
        mode = ("duel", "raid")[kill % 2]
        with forked(tmp_path) as server:
            if mode not in games or games[mode]["state"]["view"]["result"]:
                table = server.open_table(mode, *["here"] * (2 if mode == "duel" else 4), seed=kill)
                games[mode] = {"table": table, "confirmed": [], "state": None}
            game = games[mode]
            stored = answers_stored(tmp_path, game["table"]["id"])
            assert stored[: len(game["confirmed"])] == game["confirmed"]
            assert len(stored) - len(game["confirmed"]) in (0, 1)  # the last may be stored and not yet confirmed

            with connect(server.socket_url(game["table"]["url"])) as browser, suppress(ConnectionClosed):
                state = latest(browser)
                if game["state"] and stored == game["confirmed"]:
                    assert [state[part] for part in ("state", "view", "prompt")] == [
                        game["state"][part] for part in ("state", "view", "prompt")
                    ]
                game.update(confirmed=stored, state=state)
                fatal = threading.Timer(dice.uniform(0.01, 0.1), server.process.kill)
                fatal.start()
                while state["prompt"]:
                    key = dice.choice(state["prompt"]["options"])["key"]
                    browser.send(answer(state, key))
                    game["state"] = state = latest(browser)
                    game["confirmed"].append(key)
                    answered += 1
            fatal.join()
    assert answered > KILLS


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_is_reported_and_the_game_goes_on_when_there_is_room(tmp_path):
    import resource

    with running(tmp_path) as server:
        table = server.open_table("duel", "here", "here")
        with connect(server.socket_url(table["url"])) as browser:
            state = latest(browser)
            room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, room[1]))
            browser.send(answer(state, "no"))
            with pytest.raises(RuntimeError, match="could not be saved"):
                latest(browser)
            assert answers_stored(tmp_path, table["id"]) == []
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
            browser.send(answer(state, "no"))
            assert latest(browser)["state"] == state["state"] + 1
    assert answers_stored(tmp_path, table["id"]) == ["no"]


@contextmanager
def proxy(listener, port):
    """Passes requests on as a common reverse proxy does: from loopback, with its own Host and X-Forwarded-For."""

    def pump(source, sink):
        with suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(
                    re.sub(
                        rb"(?i)\r\nhost: [^\r]*", b"\r\nHost: 127.0.0.1:%d\r\nX-Forwarded-For: 127.0.0.2" % port, data
                    )
                )
            sink.shutdown(socket.SHUT_WR)

    def accept():
        with suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=pump, args=ends, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    yield
    listener.shutdown(socket.SHUT_RDWR)


def test_a_guest_plays_a_bot_through_a_proxy_and_has_none_of_the_hosts_rights(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        public = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with running(tmp_path, "--public-url", public) as server, proxy(listener, httpx.URL(server.url).port):
            assert server.http.get("/api/tables").status_code == 403
            assert httpx.get(f"{public}/api/tables", trust_env=False).status_code == 403
            server.http.get(server.printed)
            deck = server.http.get("/api/choices").json()["decks"][0]["id"]
            seats = [{"player": "bot", "level": "easy"}, {"player": "link", "deck": deck}]
            table = server.http.post("/api/tables", json={"mode": "duel", "seats": seats}).json()
            with closing(Store(tmp_path / "tables.sqlite")) as store:
                key = store.heading(table["id"]).participants.people[-1].key

            with connect(f"{public.replace('http', 'ws')}/t/{key}/ws", origin=public) as guest:
                while (state := latest(guest))["view"]["turn"] < 3:
                    if state["prompt"]:
                        guest.send(answer(state, state["prompt"]["options"][0]["key"]))
            assert httpx.get(f"{public}/t/{key}/save", trust_env=False).status_code == 403

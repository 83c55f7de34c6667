"""What Windows, macOS and older browsers need, as far as Linux can show it."""

import asyncio
import re
import select
import selectors
import socket
import sys
from contextlib import ExitStack, closing

import pytest
from support.visiting import served

from wowtcg.events.store import EventStore
from wowtcg.tables import Store
from wowtcg.web import event_loop, serving
from wowtcg.web.access import LOOPBACK, CannotServe
from wowtcg.web.rendering import FOLDER
from wowtcg.web.serving import listen

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux stands in for another system")


@only_on_linux
def test_a_port_that_is_taken_on_another_address_is_not_used_where_links_could_cross(monkeypatch):
    monkeypatch.setattr(serving, "PORTS_CAN_BE_SHARED", True)
    with listen("127.0.0.2", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(CannotServe, match=str(port)):
            listen(LOOPBACK, port)
        monkeypatch.setattr(serving, "USUAL_PORTS", [port, 0])
        with listen(LOOPBACK, None) as second:
            assert second.getsockname()[1] != port
    listen(LOOPBACK, port).close()


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_a_server_on_every_ipv6_address_takes_ipv4_too():
    with listen("::", 0) as listener, socket.create_connection((LOOPBACK, listener.getsockname()[1])):
        connection, (address, *_) = listener.accept()
        connection.close()
    assert address == f"::ffff:{LOOPBACK}"


@pytest.mark.parametrize(("name", "status"), [("xn--wnyy6w", 200), ("xn--wnyy6w.local", 200), ("xn--fiq228c", 403)])
def test_a_machine_with_a_chinese_name_answers_to_it_in_punycode(monkeypatch, name, status):
    monkeypatch.setattr("socket.gethostname", lambda: "电脑")
    monkeypatch.setattr("wowtcg.web.access.own_address", lambda: None)
    with served(host="0.0.0.0") as client:
        assert client.get("/api/words", headers={"Host": f"{name}:8150"}).status_code == status


@only_on_linux
def test_the_loop_for_windows_serves_more_sockets_than_select_takes(monkeypatch):
    def limited(reading, writing, failing, timeout):
        assert len(reading) <= 4
        return select.select(reading, writing, failing, timeout)

    monkeypatch.setattr(selectors.SelectSelector, "_select", staticmethod(limited))
    monkeypatch.setattr(event_loop, "BATCH", 4)

    async def hear_each(pairs):
        loop = asyncio.get_running_loop()
        heard = [loop.create_task(loop.sock_recv(ours, 1)) for ours, _ in pairs]
        for number, (_, theirs) in reversed(list(enumerate(pairs))):
            loop.call_later(0.001, theirs.send, bytes([number]))
            assert await asyncio.wait_for(heard[number], 30) == bytes([number])

    with ExitStack() as stack, closing(asyncio.SelectorEventLoop(event_loop.BatchingSelector())) as loop:
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(11)]
        for ours, _ in pairs:
            ours.setblocking(False)
        loop.run_until_complete(hear_each(pairs))


@only_on_linux
def test_on_macos_a_sync_empties_the_drives_own_cache(tmp_path, monkeypatch):
    with closing(Store(tmp_path / "tables.sqlite")) as store:
        with EventStore(store)._transaction() as events:
            assert [db.execute("PRAGMA fullfsync").fetchone() for db in (store.db, events)] == [(1,), (1,)]
        events.close()
        asked = []
        with monkeypatch.context() as macos:
            macos.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
            macos.setattr("fcntl.fcntl", lambda file, command: asked.append((file.name, command)))
            macos.setattr("sys.platform", "darwin")
            store.sync()
    assert asked == [(f"{tmp_path}/tables.sqlite-wal", 51)]


def static_files(suffix):
    return {path.relative_to(FOLDER): path.read_text("utf-8") for path in (FOLDER / "static").rglob(f"*{suffix}")}


def test_scripts_call_nothing_that_ios_16_lacks():
    """tsconfig.json holds the language itself to ES2023, but its list of the page's functions has no such date."""
    too_new = re.compile(
        r"\w\.groupBy\(|\.checkVisibility\(|AbortSignal\.any|URL\.(canParse|parse)|requestIdleCallback|startViewTransition"
        r"|:popover-open|Popover\("
    )
    assert [path.name for path, script in static_files(".js").items() if too_new.search(script)] == ["overlay.js"]


def nested_selectors(sheet):
    inside_rule = [False]
    for before, mark in re.findall(r"([^{};]*)([{};])", re.sub(r'(?s)/\*.*?\*/|"[^"]*"', "", sheet)):
        if mark == "{":
            is_rule = not before.strip().startswith("@")
            if is_rule and inside_rule[-1]:
                yield before.strip()
            inside_rule.append(is_rule or inside_rule[-1])
        elif mark == "}":
            inside_rule.pop()


def test_sheets_are_written_as_ios_16_needs():
    sheets = static_files(".css")
    nested = [(path, selector) for path, sheet in sheets.items() for selector in nested_selectors(sheet)]
    assert nested
    assert [found for found in nested if found[1][0].isalpha()] == [], "put `& ` before the element's name"
    for path, sheet in sheets.items():
        assert ":popover-open" not in sheet, path
        for name in ("user-select", "mask"):
            assert sheet.count(f" {name}:") == sheet.count(f" -webkit-{name}:"), path

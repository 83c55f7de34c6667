"""One simulation at a time, which never holds up the server and ends when nobody is listening."""

import asyncio
import threading
from contextlib import closing

from wowtcg.web.builder.laboratory import Laboratory

PATIENCE = 20  # seconds


def endless(name, happened):
    try:
        happened.append(f"{name} began")
        while True:
            yield b"report"
    finally:
        happened.append(f"{name} ended")


def test_a_new_run_ends_the_one_before_it_first():
    happened = []

    async def visit(laboratory):
        first, second = laboratory.run(endless("first", happened)), laboratory.run(endless("second", happened))
        assert await anext(first)
        assert await anext(second)
        assert [line async for line in first] == []
        assert await anext(second)
        assert happened == ["first began", "first ended", "second began"]

    with closing(Laboratory()) as laboratory:
        asyncio.run(visit(laboratory))
    assert happened[-1] == "second ended"


def test_the_server_goes_on_during_a_step_and_a_lost_listener_ends_the_run():
    working, released, ended = threading.Event(), threading.Event(), threading.Event()

    def slow():
        try:
            working.set()
            yield b"in time" if released.wait(PATIENCE) else b"the server was held up"
        finally:
            ended.set()

    async def visit(laboratory):
        listener = asyncio.ensure_future(anext(laboratory.run(reports)))
        assert await asyncio.to_thread(working.wait, PATIENCE)
        assert not listener.done()
        listener.cancel()
        released.set()
        assert await asyncio.to_thread(ended.wait, PATIENCE)

    reports = slow()
    with closing(Laboratory()) as laboratory:
        asyncio.run(visit(laboratory))

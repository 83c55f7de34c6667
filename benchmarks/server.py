"""The real command on loopback: its first page, a move on a full raid board, 100 tables, and 1,000 games' memory.

Times are from sending an answer to having the state that confirms it, so they include the write to the disk.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from benchmarks._loopback import Json, Server, answer, is_latest, running
from benchmarks.engine import crowded_raids, in_play
from benchmarks.yardstick import heading
from wowtcg import Game
from wowtcg.tables import DeckList, Seat, SetUp, Store, Table

TABLES = 100
SECONDS = 20
GAMES = 1000


def spread(times: list[float]) -> str:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms, over {len(times):,} answers"


def servers_cpu() -> float:
    """The CPU seconds of all that have ended. On a busy machine, this says more than the waiting does."""
    return os.times().children_user + os.times().children_system


def megabytes(server: Server) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1024


async def latest(browser: ClientConnection) -> Json:
    while not is_latest(message := json.loads(await browser.recv())):
        pass
    return dict(message)


async def play(server: Server, links: list[str], moves: int, pause: float = 0) -> list[float]:
    """At random, with a browser for each link. Gives how long each answer took."""
    dice, times = random.Random(moves), []
    async with AsyncExitStack() as stack:
        browsers = [await stack.enter_async_context(connect(server.socket_url(link), proxy=None)) for link in links]
        states = [await latest(browser) for browser in browsers]
        due = time.perf_counter() + random.uniform(0, pause)
        while len(times) < moves and not states[0]["view"]["result"]:
            await asyncio.sleep(due - time.perf_counter())
            due += pause
            mover = next(place for place, state in enumerate(states) if state["prompt"])
            start = time.perf_counter()
            await browsers[mover].send(answer(states[mover], dice.choice(states[mover]["prompt"]["options"])["key"]))
            confirmed = await latest(browsers[mover])
            times.append(time.perf_counter() - start)
            states = [confirmed if browser is browsers[mover] else await latest(browser) for browser in browsers]
    return times


def seat_everyone(store: Store, setup: SetUp, game: Game | None = None) -> list[str]:
    for seat, deck in zip(setup.deck_seats(), setup.decks(), strict=True):
        setup.seats[seat].deck = DeckList.of(deck)
    table = Table.open(store, setup, game)
    return [f"/t/{person.key}" for person in table.company.people if person.seats]


def first_page(data: Path) -> None:
    times, cpu = [], servers_cpu()
    for _ in range(5):
        start = time.perf_counter()
        with running(data) as server:
            server.http.get("/").raise_for_status()
            times.append(time.perf_counter() - start)
    print(f"First page after starting the command: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"  CPU, stopping included: {(servers_cpu() - cpu) / len(times):.2f} s")


def raid_board(data: Path) -> None:
    games = crowded_raids()[:15]
    with closing(Store(data / "tables.sqlite")) as store:
        setup = SetUp(mode="raid", seats=[Seat(player="link") for _ in range(6)])
        tables = [seat_everyone(store, setup, game) for game in games]
    cpu = servers_cpu()
    with running(data) as server:
        times = [took for links in tables for took in asyncio.run(play(server, links, 25))]
    print(f"A move with {in_play(games):.0f} cards in play and six browsers: {spread(times)}")
    print(f"  the server's CPU, its start included: {(servers_cpu() - cpu) / len(times) * 1000:.1f} ms an answer")


def many_tables(data: Path) -> None:
    """One seat decides at a time, so a table's rate is an answer a second; twice that shows the headroom."""
    for rate in (1, 2):
        tables_at(rate, data / str(rate))


def tables_at(rate: int, data: Path) -> None:
    with closing(Store(data / "tables.sqlite")) as store:
        seats = [Seat(), Seat(player="link")]
        tables = [seat_everyone(store, SetUp(mode="duel", seats=seats, seed=seed)) for seed in range(TABLES)]

    async def evening(server: Server) -> tuple[list[float], float]:
        playing = asyncio.gather(*(play(server, links, SECONDS * rate, 1 / rate) for links in tables))
        await asyncio.sleep(SECONDS - 1)
        memory = megabytes(server)
        return [took for times in await playing for took in times], memory

    cpu = servers_cpu()
    with running(data) as server:
        times, memory = asyncio.run(evening(server))
    print(f"{TABLES} duels with two browsers each, answers a second at each {rate}: {spread(times)}; {memory:.0f} MB")
    print(f"  the server's CPU, its start included: {(servers_cpu() - cpu) / len(times) * 1000:.1f} ms an answer")


def memory(data: Path) -> None:
    sizes = []
    with running(data) as server:
        for game in range(1, GAMES + 1):
            asyncio.run(play(server, [server.open_table("duel", "here", "here", seed=game)["url"]], 12))
            if game % (GAMES // 5) == 0:
                sizes.append(f"{megabytes(server):.0f}")
    print(f"Memory after each {GAMES // 5} of {GAMES:,} duels of 12 answers: {', '.join(sizes)} MB")


def main() -> None:
    parts = {part.__name__: part for part in (first_page, raid_board, many_tables, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PART", help=", ".join(parts))
    names = parser.parse_args().names or list(parts)
    print(heading())
    for name in names:
        with tempfile.TemporaryDirectory() as data:
            parts[name](Path(data))


if __name__ == "__main__":
    main()

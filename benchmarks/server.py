"""The real command on loopback: its first page, a move on a full raid board, 100 tables, and 1,000 games' memory.

Times are from sending an answer to having the state that confirms it, so they include the write to the disk.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks._loopback import Json, Mirror, Server, answer, is_latest, running
from benchmarks.engine import crowded_raids, in_play
from benchmarks.yardstick import heading
from wowtcg import Game
from wowtcg.tables import DeckList, Seat, SetUp, Store, Table

TABLES = 100
SECONDS = 20
GAMES = 1000


def cpu_seconds(server: Server) -> float:
    """On a busy machine, this says more than the waiting does."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def report(title: str, times: list[float], cpu: float) -> None:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{title}: median {median * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms, over {len(times):,} answers")
    print(f"  the server's CPU: {cpu / len(times) * 1000:.2f} ms a move")


class Browser:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.mirror = Mirror()
        self.state: Json = {}

    async def catch_up(self) -> None:
        while not is_latest(message := self.mirror.read(json.loads(await self.socket.recv()))):
            pass
        self.state = message


async def sit_down(stack: AsyncExitStack, server: Server, links: list[str]) -> list[Browser]:
    browsers = [
        Browser(await stack.enter_async_context(connect(server.socket_url(link), proxy=None))) for link in links
    ]
    for browser in browsers:
        await browser.catch_up()
    return browsers


async def play(browsers: list[Browser], moves: int, dice: random.Random, pause: float = 0) -> list[float]:
    """At random. Gives how long each answer took."""
    times: list[float] = []
    due = time.perf_counter() + dice.uniform(0, pause)
    while len(times) < moves and not browsers[0].state["view"]["result"]:
        await asyncio.sleep(due - time.perf_counter())
        due += pause
        mover = next(browser for browser in browsers if browser.state["prompt"])
        start = time.perf_counter()
        await mover.socket.send(answer(mover.state, dice.choice(mover.state["prompt"]["options"])["key"]))
        await mover.catch_up()
        times.append(time.perf_counter() - start)
        for browser in browsers:
            if browser is not mover:
                await browser.catch_up()
    return times


def seat_everyone(store: Store, setup: SetUp, game: Game | None = None) -> list[str]:
    for seat, deck in zip(setup.deck_seats(), setup.decks(), strict=True):
        setup.seats[seat].deck = DeckList.of(deck)
    table = Table.open(store, setup, game)
    return [f"/t/{person.key}" for person in table.participants.people if person.seats]


def first_page(data: Path) -> None:
    times, cpu = [], []
    for _ in range(5):
        start = time.perf_counter()
        with running(data) as server:
            server.http.get("/").raise_for_status()
            times.append(time.perf_counter() - start)
            cpu.append(cpu_seconds(server))
    print(f"First page after starting the command: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"  the server's CPU: {statistics.median(cpu):.2f} s")


def raid_board(data: Path) -> None:
    games = crowded_raids()[:15]
    with closing(Store(data / "tables.sqlite")) as store:
        setup = SetUp(mode="raid", seats=[Seat(player="link") for _ in range(6)])
        tables = [seat_everyone(store, setup, game) for game in games]

    async def one_by_one(server: Server) -> None:
        async with AsyncExitStack() as stack:
            parties = [await sit_down(stack, server, links) for links in tables]
            cpu, dice = cpu_seconds(server), random.Random(0)
            times = [took for browsers in parties for took in await play(browsers, 25, dice)]
            report(f"A move with {in_play(games):.0f} cards in play and six browsers", times, cpu_seconds(server) - cpu)

    with running(data) as server:
        asyncio.run(one_by_one(server))


def many_tables(data: Path) -> None:
    """One seat decides at a time, so a table's rate is an answer a second. Twice that is one from each seat."""
    for rate in (1, 2):
        tables_at(rate, data / str(rate))


def tables_at(rate: int, data: Path) -> None:
    with closing(Store(data / "tables.sqlite")) as store:
        seats = [Seat(), Seat(player="link")]
        tables = [seat_everyone(store, SetUp(mode="duel", seats=seats, seed=seed)) for seed in range(TABLES)]

    async def all_at_once(server: Server) -> None:
        async with AsyncExitStack() as stack:
            pairs = [await sit_down(stack, server, links) for links in tables]
            cpu = cpu_seconds(server)
            duels = [play(pair, SECONDS * rate, random.Random(seed), 1 / rate) for seed, pair in enumerate(pairs)]
            times = [took for duel in await asyncio.gather(*duels) for took in duel]
            title = f"{TABLES} duels with two browsers each, answers a second at each {rate}"
            report(title, times, cpu_seconds(server) - cpu)
            print(f"  its memory: {megabytes(server):.0f} MB")

    with running(data) as server:
        asyncio.run(all_at_once(server))


def memory(data: Path) -> None:
    async def short_duel(server: Server, seed: int) -> None:
        async with AsyncExitStack() as stack:
            link = server.open_table("duel", "here", "here", seed=seed)["url"]
            await play(await sit_down(stack, server, [link]), 12, random.Random(seed))

    sizes = []
    with running(data) as server:
        for game in range(1, GAMES + 1):
            asyncio.run(short_duel(server, game))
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

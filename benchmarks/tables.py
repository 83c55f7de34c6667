"""Tables without a server: how often people are stopped, and what a whole raid costs to store and to resume."""

import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from benchmarks.yardstick import heading
from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.decks import bundled
from wowtcg.decks.building import random_deck
from wowtcg.engine.rules import priority
from wowtcg.tables import HOST, DeckList, Replay, SaveFile, Seat, SetUp, Store, Table

BOT = make_bot("easy", 0)
STURDY = {"+1 health": 1_000_000, "+1 ATK": 2}
ROUTE = ["construct", "arachnid", "plague", "military", "lair"]


def move(table: Table) -> None:
    """The easy bot answers as a person would, so that the stops apply to it."""
    game = table.game
    table.answer(HOST, table.state, game.decision.options[BOT.choose(game.clone())].key)


def stops(name: str, setups: list[SetUp]) -> None:
    prompts: Counter[str] = Counter()
    turns = 0
    for setup in setups:
        table = Table.open(Store(":memory:"), setup)
        seats, turn = set(setup.deck_seats()), 0
        while table.phase == "playing":
            state, pending = table.game.state, table.game.decision
            turns += (state.turn - turn) * sum(seat != state.turn_seat and not state.seats[seat].out for seat in seats)
            turn = state.turn
            if turn and pending.seat != state.turn_seat and pending.seat in seats:
                prompts[pending.kind] += 1
            move(table)
    print(
        f"{name}: {prompts.total() / turns:.2f} prompts to a seat in another's turn, "
        f"{prompts['priority'] / turns:.2f} of them for priority, over {turns:,} such turns"
    )


def toughen(game: Game) -> None:
    for seat in range(1, game.seats):
        game.state.hero(seat).counters = STURDY
    game.state.decision = None
    priority.run(game.state)


def whole_raid(store: Store) -> tuple[Table, list[float]]:
    """Sturdy raiders play all five places, up to Kel'Thuzad. Gives the CPU time of storing each change."""
    table = Table.open(store, SetUp(mode="raid", seats=[Seat() for _ in range(6)], route=ROUTE, seed=1))
    times, write = [], store.write

    def timed(*arguments: object) -> None:
        start = time.process_time()
        write(*arguments)
        times.append(time.process_time() - start)

    store.write = timed
    while len(table.game.standing.met) < 15:
        if not table.game.state.hero(1).counters.get("+1 health"):
            with table.changing():
                table.history.make(toughen, "control", 0, "auto")
        move(table)
    return table, times


def storage() -> None:
    with tempfile.TemporaryDirectory() as data, closing(Store(Path(data, "tables.sqlite"))) as store:
        table, times = whole_raid(store)
        fifth = len(times) // 5
        early, late = (statistics.mean(part) * 1000 for part in (times[:fifth], times[-fifth:]))
        print(f"A raid of five places, {table.game.turn} turns and {len(table.history.steps):,} steps")
        print(f"  storing a move: {early:.2f} ms of CPU in its first fifth, {late:.2f} ms in its last")
        start = time.perf_counter()
        Table.resume(store, table.id)
        resumed = time.perf_counter()
        content = SaveFile.of(store, table.id).dumps().encode()
        written = time.perf_counter()
        frames = Replay(SaveFile.loads(content).steps)
        print(f"  resuming: {resumed - start:.2f} s")
        print(f"  its file: {len(content) / 2**20:.1f} MB, written in {written - resumed:.2f} s")
        print(f"  reading that as a replay of {len(frames):,} frames: {time.perf_counter() - written:.2f} s")


def duel(decks: list, seed: int) -> SetUp:
    return SetUp(mode="duel", seats=[Seat(deck=DeckList.of(deck)) for deck in decks], seed=seed)


def main() -> None:
    print(heading())
    decks = [entry.deck for entry in bundled.listing(bundled.DUEL)]
    stops("Duels of bundled decks", [duel([decks[n % len(decks)], decks[(n + 1) % len(decks)]], n) for n in range(20)])
    stops("Duels of random decks", [duel([random_deck(n), random_deck(-n - 100)], n) for n in range(20)])
    stops("Raids of three", [SetUp(mode="raid", seats=[Seat() for _ in range(4)], seed=n) for n in range(5)])
    storage()


if __name__ == "__main__":
    main()

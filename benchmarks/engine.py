"""The engine's speed through the public API, in CPU time. Name sets of games to measure only those."""

import argparse
import itertools
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.yardstick import heading, median_of_rounds
from wowtcg import Deck, Game, load_deck
from wowtcg.decks import bundled
from wowtcg.decks.building import random_deck
from wowtcg.raids.naxxramas import BOSSES

TOURNAMENT = Path(__file__).parents[2] / "shared" / "decks" / "tournament"
MOST_TURNS = 200
POSITIONS = 40
CROWD = 60  # cards in play, resources included
BURST = 20  # decisions timed from each position, few enough that the board stays much as it is

DUEL_FIGURES = """\
  random decisions a second   {:10,.0f}    {:6.2f} yardsticks
  turns a second              {:10,.0f}    {:6.2f} yardsticks
  mid-game clone              {:10.1f} us {:6.2f} plies
  sample and first decision   {:10.1f} us {:6.2f} plies"""

Deal = Callable[[int], Game]


def duels(decks: list[Deck]) -> Deal:
    pairs = list(itertools.permutations(decks, 2))
    random.Random(0).shuffle(pairs)
    return lambda seed: Game.duel(*pairs[seed % len(pairs)], seed=seed)


DECKS: dict[str, Callable[[], list[Deck]]] = {
    "tournament": lambda: [load_deck(path) for path in sorted(TOURNAMENT.glob("*.txt"))],
    "bundled": lambda: [entry.deck for entry in bundled.listing(bundled.DUEL)],
    "random": lambda: [random_deck(seed) for seed in range(20)],
}


def play(game: Game, rng: random.Random, most: int = 10**9) -> int:
    """Gives the number of decisions made. The engine takes any with a single option itself, so none is counted."""
    count = 0
    while count < most and (decision := game.decision) is not None and game.turn <= MOST_TURNS:
        game.choose(rng.randrange(len(decision.options)))
        count += 1
    return count


def seeds_for(seconds: float) -> Iterator[int]:
    end = time.process_time() + seconds
    return itertools.takewhile(lambda _: time.process_time() < end, itertools.count())


def random_play(deal: Deal, seconds: float) -> tuple[float, float]:
    """Decisions and turns a second over whole games, with the deal included."""
    rng = random.Random(0)
    decisions = turns = 0
    start = time.process_time()
    for seed in seeds_for(seconds):
        game = deal(seed)
        decisions += play(game, rng)
        turns += game.turn
    spent = time.process_time() - start
    return decisions / spent, turns / spent


def middles(deal: Deal) -> list[Game]:
    """Random games, each stopped halfway through its decisions."""
    games = []
    for seed in range(POSITIONS):
        games.append(deal(seed))
        play(games[-1], random.Random(seed), play(deal(seed), random.Random(seed)) // 2)
    return games


def cost(positions: list[Game], work: Callable[[Game, int], object], seconds: float) -> float:
    """Seconds for each call of `work`."""
    calls = 0
    batch = positions * 5
    start = time.process_time()
    for seed in seeds_for(seconds):
        for game in batch:
            work(game, seed)
        calls += len(batch)
    return (time.process_time() - start) / calls


def sample_and_decide(game: Game, seed: int) -> None:
    assert game.decision is not None
    sample = game.sample(game.decision.seat, seed)
    assert sample.decision is not None
    sample.choose(seed % len(sample.decision.options))


def decision_cost(positions: list[Game], seconds: float) -> float:
    """Seconds for each random decision soon after these positions, without the cloning."""
    rng = random.Random(0)
    decisions = 0
    spent = 0.0
    for _ in seeds_for(seconds):
        games = [game.clone() for game in positions]
        start = time.process_time()
        decisions += sum(play(game, rng, BURST) for game in games)
        spent += time.process_time() - start
    return spent / decisions


def in_play(games: list[Game]) -> float:
    return sum(len(game.state.in_play()) for game in games) / len(games)


def crowded_raids() -> list[Game]:
    """Five raiders against each boss in turn, played at random until the board is crowded."""
    party = bundled.default_party(5)
    games: list[Game] = []
    for seed in range(POSITIONS * 10):
        game = Game.raid(party, seed=seed, boss=BOSSES[seed % len(BOSSES)].name, resources=4)
        rng = random.Random(seed)
        while in_play([game]) < CROWD and play(game, rng, 1):
            pass
        if game.decision is not None and not any(seat.out for seat in game.state.seats):
            games.append(game)
        if len(games) == POSITIONS:
            break
    return games


def report_raids(seconds: float) -> None:
    raids, positions = crowded_raids(), middles(duels(DECKS["bundled"]()))
    party = bundled.default_party(3)

    def measure(yardstick: float) -> list[float]:
        duel, raid = decision_cost(positions, seconds / 2), decision_cost(raids, seconds / 2)
        decisions, _ = random_play(lambda seed: Game.raid(party, seed=seed), seconds)
        return [decisions, decisions / yardstick, duel * 1e6, raid * 1e6, raid / duel]

    decisions, yardsticks, duel, raid, ratio = median_of_rounds(measure)
    print("\nRaids of bundled decks")
    print(f"  three raiders, decisions/s  {decisions:10,.0f}    {yardsticks:6.2f} yardsticks")
    print(f"  a decision in a duel        {duel:10.1f} us")
    print(f"  five raiders, {in_play(raids):.0f} in play    {raid:10.1f} us {ratio:6.2f} times as much")


def report(name: str, decks: list[Deck], seconds: float) -> None:
    deal = duels(decks)
    positions = middles(deal)

    def measure(yardstick: float) -> list[float]:
        rates = random_play(deal, seconds)
        costs = [cost(positions, work, seconds / 4) for work in (lambda game, _: game.clone(), sample_and_decide)]
        return [figure for rate in rates for figure in (rate, rate / yardstick)] + [
            figure for spent in costs for figure in (spent * 1e6, spent * yardstick)
        ]

    print(f"\nDuels of {len(decks)} {name} decks, with {in_play(positions):.0f} cards in play at mid-game")
    print(DUEL_FIGURES.format(*median_of_rounds(measure)), flush=True)


def main() -> None:
    sets = [*DECKS, "raid"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(sets))
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for each round of play")
    arguments = parser.parse_args()
    if not set(arguments.sets) <= set(sets):
        parser.error(f"choose from {', '.join(sets)}")
    print(heading())
    for name in arguments.sets or sets:
        if name == "raid":
            report_raids(arguments.seconds)
        elif decks := DECKS[name]():
            report(name, decks, arguments.seconds)


if __name__ == "__main__":
    main()

"""The bots' speed or, with a match named, their strength. All times are CPU time on one core."""

import argparse
import itertools
import statistics
import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.engine import DECKS, TOURNAMENT, duels, seeds_for
from benchmarks.yardstick import heading, plies_per_second
from wowtcg import Deck, Game, load_deck
from wowtcg.bots import Bot, make_bot
from wowtcg.bots.levels import HardBot
from wowtcg.decks import bundled
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.sampling import refile
from wowtcg.engine.terms import PLAY
from wowtcg.lab.statistics import Rate

TUNED_ON = ("grennan", "omedus", "gorebelly", "rotun", "mazar")
MOST_TURNS = 200
FORESEEN = 8


class Cheat(HardBot):
    """`hard`, but it sees all of the opponent's cards and its own next draws. Name it as benchmarks.bots:Cheat."""

    def choose(self, game: Game) -> int:
        state, viewer = game.state.clone(), game.decision.seat
        for seat in state.seats:
            for card in seat.deck[-FORESEEN:] if seat.index == viewer else owned(state, seat.index):
                shown = card if card.zone == PLAY else card.copy()
                shown.known |= 1 << viewer
                state.cards[card.id] = shown
        refile(state)
        return super().choose(Game(state))


def untuned_decks() -> list[Deck]:
    """The tournament lists that the weights never saw or, without them, random decks."""
    paths = [path for path in sorted(TOURNAMENT.glob("*.txt")) if not path.stem.endswith(TUNED_ON)]
    return [load_deck(path) for path in paths] or DECKS["random"]()


def finish(game: Game, bots: list[Bot], times: list[list[float]] | None = None) -> Game:
    """`bots` is by seat, and its last plays any further seats."""
    while (decision := game.decision) is not None and game.turn <= MOST_TURNS:
        seat = min(decision.seat, len(bots) - 1)
        if times is None:
            game.choose(bots[seat].choose(game))
        else:
            start = time.process_time()
            answer = bots[seat].choose(game)
            times[seat].append(time.process_time() - start)
            game.choose(answer)
    return game


def spread(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=20)[-1]
    return f"{len(times):,} decisions, 95% within {slow * 1000:.1f} ms, the longest {max(times) * 1000:.0f} ms"


def easy_duels(decks: list[Deck], seconds: float) -> float:
    deal, bots = duels(decks), [make_bot("easy", 0)]
    start = time.process_time()
    count = len([finish(deal(seed), bots) for seed in seeds_for(seconds)])
    return count / (time.process_time() - start)


def positions(game: Game, first_turn: int, every: int) -> Iterator[Game]:
    bot = make_bot("easy", 0)
    for count in itertools.count():
        if game.decision is None:
            return
        if game.turn >= first_turn and count % every == 0:
            yield game.clone()
        game.choose(bot.choose(game))


def crowded_raids() -> Iterator[Game]:
    """Five raiders against the last two bosses, once their boards have filled."""
    for seed in itertools.count():
        game = Game.raid(bundled.default_party(5), seed=seed, boss=("Sapphiron", "Kel'Thuzad")[seed % 2], resources=7)
        yield from positions(game, 6, 7)


def thinking(level: str, games: Iterator[Game], count: int) -> list[float]:
    bot, times = make_bot(level, 0), []
    for game in itertools.islice(games, count):
        start = time.process_time()
        bot.choose(game)
        times.append(time.process_time() - start)
    return times


def speed() -> None:
    print(heading())
    decks = untuned_decks()
    for name, chosen in (("lists not tuned on", decks), ("random decks", DECKS["random"]())):
        easy_duels(chosen, 0.3)  # reading the cards is done once in a process
        rate = easy_duels(chosen, 2)
        ratio = rate / plies_per_second() * 1000
        print(f"easy against easy, {name}: {rate:.0f} duels a second, {ratio:.1f} per 1,000 yardstick plies a second")
    deal = duels(decks)
    for level in ("normal", "hard"):
        middles = (game for seed in itertools.count() for game in positions(deal(seed), 3, 5))
        print(f"{level} in a duel: {spread(thinking(level, middles, 200))}")
        print(f"{level} on a five-raider board: {spread(thinking(level, crowded_raids(), 100))}")


def match(levels: list[str], games: int, seed: int, seconds: float | None) -> None:
    """Each deal is played twice, with the bots' seats swapped. The deals go round every pair of decks."""
    decks = untuned_decks()
    pairs = list(itertools.product(decks, repeat=2))
    rate, outcomes = Rate(), Counter[str]()
    times: list[list[float]] = [[], []]
    for number in range(games):
        deal, seat = divmod(number, 2)
        order = slice(None, None, -1 if seat else 1)
        bots = [make_bot(level, seed + deal, seconds=seconds) for level in levels][order]
        result = finish(Game.duel(*pairs[deal * 7 % len(pairs)], seed=seed + deal), bots, times[order]).result
        rate.add(result is not None and result.winners == (seat,))
        outcomes["unfinished" if result is None else "decided" if result.winners else "drawn"] += 1
        if (number + 1) % 50 == 0 or number + 1 == games:
            estimate = rate.estimate()
            assert estimate is not None
            print(
                f"{levels[0]} beats {levels[1]} in {rate.successes} of {rate.trials}: {estimate.value:.1%}"
                f" ({estimate.low:.1%} to {estimate.high:.1%}); {dict(outcomes)}",
                flush=True,
            )
    for level, taken in zip(levels, times, strict=True):
        print(f"{level}: {spread(taken)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--match", nargs=2, metavar="BOT")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--seconds", type=float, help="a cap on each decision, as at a live table")
    options = parser.parse_args()
    if options.match:
        match(options.match, options.games, options.seed, options.seconds)
    else:
        speed()


if __name__ == "__main__":
    main()

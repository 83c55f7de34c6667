"""How often bots find a win that is on the board.

The positions are the starts of turns in games between `easy` bots. One counts if a search of every move finds a win
within the turn against every defence, with all unseen cards blank. The bot then plays that turn against `normal`.
"""

import argparse
import itertools
from collections.abc import Iterator

from benchmarks.bots import untuned_decks
from benchmarks.engine import duels
from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.bots.search.dealing import blank_sample
from wowtcg.bots.search.lines import fingerprint, is_main
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules.priority import choose
from wowtcg.lab.statistics import Rate

LAST_TURNS = 3  # of a game, since earlier ones seldom hold a win
MOST_LIFE = 15  # of the opposing hero
MOST_STEPS = 5_000  # A position that takes more is left out.
DEEPEST = 200


class Exhaustive:
    """It shares no choice of moves, order or bound with the bots' solver."""

    def __init__(self, game: State) -> None:
        self.seat, self.turn, self.dice = game.turn_seat, game.turn, game.dice.a
        self.steps = 0
        self.settled: dict[int, bool] = {}

    def wins(self, game: State, depth: int = 0) -> bool:
        decision = game.decision
        if game.dice.a != self.dice or decision is None or game.turn != self.turn:
            return game.dice.a == self.dice and game.result is not None and game.result.winners == (self.seat,)
        self.steps += 1
        if self.steps > MOST_STEPS or depth > DEEPEST:
            return False
        outcomes = (self.wins(after, depth + 1) for after in successors(game))
        if decision.seat != self.seat:
            return all(outcomes)
        if not is_main(game, decision):
            return any(outcomes)
        code = fingerprint(game)
        if code not in self.settled:
            self.settled[code] = False
            self.settled[code] = any(outcomes)
        return self.settled[code]


def successors(game: State) -> Iterator[State]:
    for option in reversed(game.decision.options) if is_main(game, game.decision) else game.decision.options:
        after = game.clone()
        choose(after, option)
        yield after


def turn_starts(game: Game) -> list[State]:
    easy, found = make_bot("easy", 0), {}
    while game.decision is not None and game.turn < 100:
        if game.turn not in found and is_main(game.state, game.decision):
            found[game.turn] = game.state.clone()
        game.choose(easy.choose(game))
    return list(found.values())


def won_positions(seed: int) -> Iterator[State]:
    """At most one from each game: its first."""
    deal = duels(untuned_decks())
    for number in itertools.count(seed):
        for start in turn_starts(deal(number))[-LAST_TURNS:]:
            position, hero = blank_sample(start, start.turn_seat), start.hero(1 - start.turn_seat)
            if health(start, hero) - hero.damage <= MOST_LIFE and Exhaustive(position).wins(position):
                yield position
                break


def is_found(level: str, position: State) -> bool:
    game, seat = Game(position.clone()), position.turn_seat
    attacker, defender = make_bot(level, 0), make_bot("normal", 0)
    while game.decision is not None and game.turn == position.turn:
        game.choose((attacker if game.decision.seat == seat else defender).choose(game))
    return game.result is not None and game.result.winners == (seat,)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wins", description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args()
    positions = list(itertools.islice(won_positions(options.seed), options.positions))
    for level in ("easy", "normal", "hard"):
        rate = Rate()
        for position in positions:
            rate.add(is_found(level, position))
        found = rate.estimate()
        print(
            f"{level} finds {rate.successes} of {rate.trials}: {found.value:.1%} ({found.low:.1%} to {found.high:.1%})"
        )


if __name__ == "__main__":
    main()

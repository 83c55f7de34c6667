"""Tunes src/wowtcg/bots/weights.json by self-play. Run it on a compiled install; the weights need no rebuild.

`judge` fits the odds of winning a duel to positions from `easy`'s games. `duelist`, `raider`, `lair` and `boss` each
tune the rules of thumb of one part by SPSA: play with every weight nudged at random, up and then down, and step towards
the better.
"""

import argparse
import json
import math
import random
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wowtcg import Deck, Game, load_deck
from wowtcg.bots.search.candidates import candidates
from wowtcg.bots.search.features import NAMES, duel_features
from wowtcg.bots.search.lines import has_reached
from wowtcg.bots.tactics.policy import ROUTE, answer
from wowtcg.bots.weights import WeightSets
from wowtcg.decks import bundled
from wowtcg.decks.building import random_deck
from wowtcg.engine import terms
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules import priority, zones
from wowtcg.engine.rules.dealing import deal_cards
from wowtcg.raids import BOSS_SEAT

Stored = dict[str, dict[str, float]]

WEIGHTS = Path(__file__).parents[1] / "src" / "wowtcg" / "bots" / "weights.json"
MOST_TURNS = 120
RANDOM_DECKS = 0.15  # the share of duels between random decks, so that the whole pool has a say
EXPLORATION = 0.04
SHOCKS = 0.15  # the share of turns that begin with one
TRACE = 0.8  # the lambda of TD(lambda)
SYMMETRY = 30.0  # how hard a feature's two weights are drawn together
NUDGE = 0.3  # of a weight's logarithm
UNTUNED = {
    "own_death",
    "foe_death",
    "build_up_rounds",
    "build_up_cost",
}  # a long prelude is dull for people to sit through
FRACTIONS = {"chip", "gang", "distance"}


def pairing(decks: list[Deck], rng: random.Random) -> tuple[list[Deck], list[int]]:
    """Two decks and their places in the list, which is -1 for a random one."""
    if rng.random() < RANDOM_DECKS:
        return [random_deck(rng.randrange(40))] * 2, [-1, -1]
    places = [rng.randrange(len(decks)), rng.randrange(len(decks))]
    return [decks[place] for place in places], places


def shock(state: State, rng: random.Random) -> None:
    """A windfall or a mishap out of the blue, which tells what things are worth from what merely goes with winning."""
    seat = rng.choice(state.seats)
    hero = state.hero(seat.index)
    kind = rng.randrange(6)
    if kind == 0:
        deal_cards(state, seat.index, rng.randint(1, 2))
    elif kind == 1:
        hero.damage = max(0, min(hero.damage + rng.randint(-6, 6), health(state, hero) - 1))
    elif kind == 2 and seat.deck:
        zones.put_into_play(state, seat.deck[-1], seat.index, NOBODY, 0, True, True)
    elif pile := [card for card in (seat.hand, seat.party, seat.resources)[kind % 3] if card is not hero]:
        zones.move(state, rng.choice(pile), terms.GRAVEYARD, NOBODY)
    state.decision = None
    state.needs_checks = True
    priority.run(state)


def positions(game: Game, weight_sets: WeightSets, rng: random.Random) -> list[tuple[int, list[float]]]:
    """Whose turn it was, and the features, for each turn of one game."""
    state = game.state
    found = []
    turn = 1
    while state.decision is not None and state.turn < MOST_TURNS:
        if has_reached(state, turn):
            turn = state.turn + 1
            if rng.random() < SHOCKS:
                shock(state, rng)
                if state.decision is None:
                    break
            found.append((state.turn_seat, duel_features(state)))
        is_exploring = rng.random() < EXPLORATION
        game.choose(rng.choice(candidates(state, weight_sets, 3)) if is_exploring else answer(state, weight_sets))
    return found


def regress(rows: np.ndarray, targets: np.ndarray, penalty: np.ndarray, start: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method, with no feature's weight below 0."""
    weights = start.copy()
    floors = np.where(np.arange(len(weights)) < 2 * len(NAMES), 0.0, -np.inf)
    for _ in range(3):
        odds = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (odds - targets) + penalty @ weights
        curve = (rows.T * (odds * (1 - odds))) @ rows + penalty
        step = np.zeros_like(weights)
        for _ in range(300):
            for place in range(len(weights)):
                wanted = step[place] - (slope[place] + curve[place] @ step) / curve[place, place]
                step[place] = max(wanted, floors[place] - weights[place])
        weights += step
    return weights


def fit_judge(stored: Stored, decks: list[Deck], games: int, rng: random.Random) -> None:
    """Each deck's own strength is fitted too, so that it is not put down to the cards that the deck happens to show."""
    weight_sets = WeightSets(stored)
    rows, episodes = [], []
    for _ in range(games):
        pair, places = pairing(decks, rng)
        game = Game.duel(*pair, seed=rng.getrandbits(64))
        seen = positions(game, weight_sets, rng)
        if game.result is None or len(game.result.winners) != 1:
            continue
        episodes.append((len(rows), [seat for seat, _ in seen], game.result.winners[0]))
        for seat, features in seen:
            strengths = [(places[seat] == deck) - (places[1 - seat] == deck) for deck in range(len(decks))]
            rows.append([*features, 1.0, *strengths])
    count = len(NAMES)
    table = np.array(rows)
    table[:, count : 2 * count] *= -1
    centre = np.append(table[:, : 2 * count].mean(axis=0), np.zeros(table.shape[1] - 2 * count))
    table -= centre
    spread = table[:, :count].var(axis=0) + 1e-3
    penalty = np.eye(table.shape[1])
    penalty[: 2 * count, : 2 * count] += np.kron([[1, -1], [-1, 1]], np.diag(SYMMETRY * spread))
    weights = np.zeros(table.shape[1])
    for trace in (1.0, TRACE, TRACE, TRACE):
        odds = 1 / (1 + np.exp(-table @ weights))
        targets = np.zeros(len(table))
        for start, seats, winner in episodes:
            prospect = float(winner == 0)  # for seat 0
            for place in range(start + len(seats) - 1, start - 1, -1):
                is_first = seats[place - start] == 0
                targets[place] = prospect if is_first else 1 - prospect
                prospect = trace * prospect + (1 - trace) * (odds[place] if is_first else 1 - odds[place])
        weights = regress(table, targets, penalty, weights)
    rounded = [round(float(weight), 4) for weight in weights]
    stored["mover"] = dict(zip(NAMES, rounded, strict=False))
    stored["waiter"] = dict(zip(NAMES, rounded[count:], strict=False))
    stored["mover"]["bias"] = round(float(weights[2 * count] - centre @ weights), 4)
    print(f"Fitted to {len(table):,} positions of {len(episodes):,} games.")


def play(game: Game, weight_sets: list[WeightSets]) -> Game:
    state = game.state
    while (decision := state.decision) is not None and state.turn < MOST_TURNS:
        game.choose(answer(state, weight_sets[min(decision.seat, 1)]))
    return game


def duel_lead(up: WeightSets, down: WeightSets, decks: list[Deck], rng: random.Random) -> float:
    """One deal, played twice with the seats swapped."""
    pair, _ = pairing(decks, rng)
    game = Game.duel(*pair, seed=rng.getrandbits(64))
    results = [play(game.clone(), seats).result for seats in ([up, down], [down, up])]
    return sum(result is not None and result.winners == (seat,) for seat, result in enumerate(results)) - 1


def raid_score(game: Game) -> float:
    """For the raiders: a point for each boss, and a share of one for the damage on the last. Winning adds two."""
    standing = game.standing
    assert standing is not None
    if game.result is not None and BOSS_SEAT not in game.result.winners:
        return len(standing.defeated) + 2.0
    boss = game.state.hero(BOSS_SEAT)
    return len(standing.defeated) + 0.7 * boss.damage / max(health(game.state, boss), 1)


def raid_lead(up: WeightSets, down: WeightSets, decks: list[Deck], rng: random.Random) -> float:
    """One quarter and the lair, played twice. Single encounters would teach a party to spend all that it has."""
    game = Game.raid(rng.sample(decks, 3), seed=rng.getrandbits(64), route=[ROUTE[1], ROUTE[0]])
    return (raid_score(play(game.clone(), [up, up])) - raid_score(play(game.clone(), [down, down]))) / 2


def spsa(
    stored: Stored,
    part: str,
    lead: Callable[[WeightSets, WeightSets], float],
    games: int,
    rate: float,
    rng: random.Random,
) -> None:
    names = [name for name, value in stored[part].items() if value > 0 and name not in UNTUNED]
    logs = {name: math.log(stored[part][name]) for name in names}

    def weights(signs: dict[str, int], reach: float) -> dict[str, float]:
        nudged = {name: math.exp(logs[name] + reach * signs[name]) for name in names}
        return stored[part] | {name: min(value, 1.0) if name in FRACTIONS else value for name, value in nudged.items()}

    trials = games // 2
    for trial in range(trials):
        signs = {name: rng.choice((-1, 1)) for name in names}
        up, down = (WeightSets(stored | {part: weights(signs, reach)}) for reach in (NUDGE, -NUDGE))
        step = rate * (1 - 0.8 * trial / trials) * lead(up, down)
        for name in names:
            logs[name] += step * signs[name]
    stored[part] = {name: round(value, 3) for name, value in weights(dict.fromkeys(names, 0), 0).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["judge", "duelist", "raider", "lair", "boss"])
    parser.add_argument("decks", nargs="*", metavar="DECK", help="files or bundled names; by default, bundled decks")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=0.015, help="the first step of a weight's logarithm")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the file to read and rewrite")
    options = parser.parse_args()
    is_duel = options.part in ("judge", "duelist")
    usual = [entry.deck for entry in bundled.listing(bundled.DUEL)] if is_duel else bundled.default_party(3)
    decks = [load_deck(deck) for deck in options.decks] or usual
    stored = json.loads(options.weights.read_text(encoding="utf-8"))
    rng = random.Random(options.seed)
    if options.part == "judge":
        fit_judge(stored, decks, options.games, rng)
    else:
        contest, sign = (duel_lead if is_duel else raid_lead), -1 if options.part == "boss" else 1
        spsa(stored, options.part, lambda *two: sign * contest(*two, decks, rng), options.games, options.rate, rng)
    options.weights.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Tunes src/wowtcg/bots/weights.json by self-play. Run it on a compiled install; the weights need no rebuild.

Each part's rules of thumb are tuned by SPSA: play with every weight nudged at random, up and then down, and step
towards the better.
"""

import argparse
import json
import math
import random
from collections.abc import Callable
from pathlib import Path

from wowtcg import Deck, Game, load_deck
from wowtcg.bots.tactics.policy import ROUTE, answer
from wowtcg.bots.weights import WeightSets
from wowtcg.decks import bundled
from wowtcg.decks.building import random_deck
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.raids import BOSS_SEAT

Stored = dict[str, dict[str, float]]

WEIGHTS = Path(__file__).parents[1] / "src" / "wowtcg" / "bots" / "weights.json"
MOST_TURNS = 120
RANDOM_DECKS = 0.15  # the share of duels between random decks, so that the whole pool has a say
NUDGE = 0.3  # of a weight's logarithm
UNTUNED = {
    "own_death",
    "foe_death",
    "build_up_rounds",
    "build_up_cost",
}  # a long prelude is dull for people to sit through
FRACTIONS = {"chip", "gang", "distance"}


def pairing(decks: list[Deck], rng: random.Random) -> list[Deck]:
    return [random_deck(rng.randrange(40))] * 2 if rng.random() < RANDOM_DECKS else rng.choices(decks, k=2)


def play(game: Game, weight_sets: list[WeightSets]) -> Game:
    state = game.state
    while (decision := state.decision) is not None and state.turn < MOST_TURNS:
        game.choose(answer(state, weight_sets[min(decision.seat, 1)]))
    return game


def duel_lead(up: WeightSets, down: WeightSets, decks: list[Deck], rng: random.Random) -> float:
    """One deal, played twice with the seats swapped."""
    pair = pairing(decks, rng)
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
    parser.add_argument("part", choices=["duelist", "raider", "lair", "boss"])
    parser.add_argument("decks", nargs="*", metavar="DECK", help="files or bundled names; by default, bundled decks")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=0.015, help="the first step of a weight's logarithm")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the file to read and rewrite")
    options = parser.parse_args()
    is_duel = options.part == "duelist"
    usual = [entry.deck for entry in bundled.listing(bundled.DUEL)] if is_duel else bundled.default_party(3)
    decks = [load_deck(deck) for deck in options.decks] or usual
    stored = json.loads(options.weights.read_text(encoding="utf-8"))
    rng = random.Random(options.seed)
    contest, sign = (duel_lead if is_duel else raid_lead), -1 if options.part == "boss" else 1
    spsa(stored, options.part, lambda *two: sign * contest(*two, decks, rng), options.games, options.rate, rng)
    options.weights.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

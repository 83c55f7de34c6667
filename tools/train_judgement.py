"""Learns src/wowtcg/bots/judging/network.json from self-play. Run it on a compiled install; it needs no rebuild.

The rules of thumb play games, and the network is fitted to them. It takes about five minutes and 9 GB of memory.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from tools.training import fitting
from tools.training.decks import training_decks
from tools.training.games import self_play
from wowtcg import load_deck
from wowtcg.decks import bundled

NETWORK = Path(__file__).parents[1] / "src" / "wowtcg" / "bots" / "judging" / "network.json"
DECKS = 1_600
UNITS = 32


def stored(models: list[fitting.Model]) -> dict:
    return {"own_turn": models[0].stored(), "other_turn": models[1].stored()}


def write(models: list[fitting.Model], path: Path) -> None:
    """A line for each feature."""
    text = json.dumps(stored(models), separators=(",", ":"))
    path.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_judgement", description=__doc__)
    parser.add_argument("decks", nargs="*", metavar="DECK", help="good lists, besides the bundled duel decks")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=NETWORK)
    options = parser.parse_args()
    rng, generator = random.Random(options.seed), np.random.default_rng(options.seed)
    good = [entry.deck for entry in bundled.listing(bundled.DUEL)] + 2 * [load_deck(deck) for deck in options.decks]
    decks = training_decks(good, DECKS, rng)
    record = self_play(decks, options.games, rng)
    models = [fitting.Model(view, UNITS, len(decks), generator) for view in record.views]
    fitting.fit(models, record, [1.0, 1.0, 0.7], 0.003, generator)
    fitting.fit(models, record, [0.6] * 4, 0.002, generator)
    print(f"Log loss on new games: {fitting.log_loss(models, self_play(decks, 2_000, rng)):.4f}")
    write(models, options.out)


if __name__ == "__main__":
    main()

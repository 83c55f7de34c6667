"""Seeded duels and raids of random legal decks, with every setting varied."""

import random

from wowtcg import Game
from wowtcg.decks.building import random_deck
from wowtcg.testing.random_raids import random_raid

MOST_TURNS = {"duel": 200, "raid": 1000}
MOST_DECISIONS = 50_000


def random_game(kind, seed, log=False):
    """`kind` is "duel", or the name of a raid."""
    rng = random.Random(f"{kind} {seed}")
    settings = {"seed": seed, "rules": rng.choice(["rulebook", "tournament"]), "log": log}
    if kind == "duel":
        game = Game.duel(random_deck(rng.getrandbits(32)), random_deck(rng.getrandbits(32)), **settings)
    else:
        game, _ = random_raid(kind, seed, rng, rules=settings["rules"], log=log)
    game.set_control(rng.randrange(game.seats), pays_by_hand=rng.random() < 0.3, orders_by_hand=rng.random() < 0.5)
    return game


def answers(game, seed):
    """Plays at random to the end, giving each answer's key just before it is made."""
    rng = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if game.decision is None:
            return
        assert game.turn <= MOST_TURNS[game.state.variant.name()], "unfinished"
        key = rng.choice(game.decision.options).key
        yield key
        game.choose(key)
    raise AssertionError(f"turn {game.turn} is in a loop")

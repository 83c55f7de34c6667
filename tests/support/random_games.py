"""Seeded duels and raids of random legal decks, with every setting varied."""

import random

from wowtcg import Game
from wowtcg.decks.building import random_deck, random_party
from wowtcg.raids.naxxramas import BOSSES

MOST_TURNS = {"duel": 200, "raid": 1000}
MOST_DECISIONS = 50_000


def random_game(kind, seed, log=False):
    rng = random.Random(f"{kind} {seed}")
    settings = {"seed": seed, "rules": rng.choice(["rulebook", "tournament"]), "log": log}
    if kind == "duel":
        game = Game.duel(random_deck(rng.getrandbits(32)), random_deck(rng.getrandbits(32)), **settings)
    elif seed % 2:
        # Random raiders die early, so only practice takes them to the later bosses.
        boss = BOSSES[seed // 2 % len(BOSSES)].name
        game = Game.raid(random_party(rng, rng.randint(1, 5)), boss=boss, resources=rng.randint(0, 8), **settings)
    else:
        heroic = rng.random() < 0.25
        game = Game.raid(random_party(rng, rng.randint(1, 3 if heroic else 5), heroic), heroic=heroic, **settings)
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

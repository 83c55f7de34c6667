"""Seeded duels and raids of random legal decks, with every setting varied."""

import random
from functools import cache

from wowtcg import Game
from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.decks.building import random_deck
from wowtcg.engine.terms import ALLIANCE, HORDE
from wowtcg.raid import BOSSES

MOST_TURNS = {"duel": 200, "raid": 1000}
MOST_DECISIONS = 50_000


@cache
def _raiding_heroes(faction):
    heroes = [card for card in POOL.cards if is_starting_hero(card) and not card.unplayable]
    return [hero for hero in heroes if hero.factions == faction and not hero.tags & {"Traitor", "Demon"}]


def random_party(rng, size, heroic=False):
    heroes = _raiding_heroes(rng.choice([ALLIANCE, HORDE]))
    return [random_deck(rng.getrandbits(32), rng.choice(heroes), heroic=heroic) for _ in range(size)]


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

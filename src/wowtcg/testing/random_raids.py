"""Raids between random decks, set up in every way that a raid allows."""

from __future__ import annotations

from random import Random

from wowtcg.decks.building import random_party
from wowtcg.decks.deck import Deck
from wowtcg.game import Game
from wowtcg.raids import raid_named
from wowtcg.raids.base.spec import MOST_RAIDERS

MOST_RESOURCES = 10
OPTION_CHANCE = 0.3


def random_raid(raid: str, number: int, rng: Random, *, rules: str, log: bool = False) -> tuple[Game, list[Deck]]:
    """Random raiders die early, so each odd number is practice against the next of the raid's bosses."""
    spec = raid_named(raid).spec
    options = [option for option in spec.options if rng.random() < OPTION_CHANCE]
    size = rng.randint(1, min([MOST_RAIDERS, *[option.most_raiders for option in options]]))
    decks = random_party(rng, size, any(option.singleton for option in options))
    boss = spec.bosses[number // 2 % len(spec.bosses)].key if number % 2 else None
    game = Game.raid(
        decks,
        raid=raid,
        options=[option.name for option in options],
        seed=rng.getrandbits(32),
        rules=rules,
        boss=boss,
        resources=rng.randint(0, min(MOST_RESOURCES, spec.most_resources)) if boss else 0,
        log=log,
    )
    return game, decks

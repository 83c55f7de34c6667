"""Bots by name, and the choices that are not about cards."""

import itertools

import pytest

from wowtcg import Game
from wowtcg.bots import LEVELS, BadBot, make_bot
from wowtcg.decks.bundled import default_duel, default_party
from wowtcg.testing import Scenario


def test_the_levels_are_listed_from_the_weakest():
    assert LEVELS == ("random", "easy", "normal", "hard")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("brutal", "random, easy, normal, hard"),
        ("no_such_module:Mine", "can't be loaded"),
        ("support.peeking:Nobody", "can't be loaded"),
        ("pathlib:Path", "not a subclass"),
    ],
)
def test_a_name_that_is_no_bot_is_refused_with_the_cause(name, cause):
    with pytest.raises(BadBot, match=cause):
        make_bot(name, 1)


def winner(levels, seed):
    game = Game.duel(*default_duel(), seed=seed)
    bots = [make_bot(level, seed) for level in levels]
    while game.decision is not None:
        game.choose(bots[game.decision.seat].choose(game))
    return levels[game.result.winners[0]]


def test_easy_beats_random_from_either_seat():
    seatings = itertools.permutations(["easy", "random"])
    assert {winner(levels, seed) for levels in seatings for seed in range(4)} == {"easy"}


@pytest.mark.parametrize(
    ("cards", "verb"), [(["Chen Stormstout"] * 7, "yes"), (["In Dreams", "Bloodclaw", "Parvink"] * 2, "no")]
)
def test_a_hand_is_kept_only_if_it_has_early_plays(cards, verb):
    game = Game.duel(*default_duel(), seed=1, starter=0)
    for card, name in zip(game.state.seats[0].hand, cards, strict=False):
        card.definition = card.printed = Scenario.duel().definition(name)
        card.kinds = card.printed.kinds
    assert game.decision.options[make_bot("easy", 1).choose(game)].verb == verb


def test_a_bot_leader_picks_a_quarter():
    game = Game.raid(default_party(3), seed=1)
    game.choose(make_bot("normal", 1).choose(game))
    assert len(game.standing.route) == 1

import pickle
import random

import pytest
from support.random_games import answers, random_game
from support.snapshots import snapshot

from wowtcg import Game, IllegalAnswer


def question(game):
    decision = game.decision
    return decision.seat, decision.kind, decision.source, [option.key for option in decision.options]


def play_in_step(game, seed, copy):
    """A twin, which `copy` may replace by a copy of itself before any answer, must keep up with the game."""
    twin = game.clone()
    for number, key in enumerate(answers(game, seed)):
        twin = copy(twin, number)
        assert question(twin) == question(game)
        assert len(set(question(game)[-1])) == len(game.decision.options) > 1
        twin.choose(key)
    assert twin.result == game.result
    assert twin.dumps() == game.dumps()
    assert Game.loads(game.dumps()).result == game.result


def test_a_clone_made_at_every_decision_plays_on_as_the_original(kind, seed):
    play_in_step(random_game(kind, seed, log=True), seed, lambda twin, _: twin.clone())


def test_a_game_saved_and_loaded_plays_on_as_the_original(kind, seed):
    def reload(twin, number):
        if number % (2 if twin.state.frames else 12):
            return twin
        loaded = Game.loads(twin.dumps())
        if number % 6 == 0:
            assert snapshot(loaded.state) == snapshot(twin.state)
        return loaded

    play_in_step(random_game(kind, seed), seed, reload)


def test_playing_a_clone_or_a_sample_leaves_the_original_alone(kind, seed):
    game = random_game(kind, seed)
    rng = random.Random(seed)
    for number, _ in enumerate(answers(game, seed)):
        if number % 40 == seed:
            before = snapshot(game.state)
            assert snapshot(game.clone().state) == before
            for copy in (game.clone(), game.sample(rng.randrange(game.seats), number)):
                for _ in zip(range(25), answers(copy, number), strict=False):
                    pass
            assert snapshot(game.state) == before


def test_a_wrong_answer_leaves_the_game_unchanged(kind, seed):
    game = random_game(kind, seed, log=True)
    for number, _ in enumerate(answers(game, seed)):
        if number % 60 == seed:
            before = game.dumps(), game.events(None), question(game)
            for wrong in (-1, len(game.decision.options), "pick:0", "", None, 0.0, True):
                with pytest.raises(IllegalAnswer):
                    game.choose(wrong)
            assert (game.dumps(), game.events(None), question(game)) == before
    with pytest.raises(IllegalAnswer, match="over"):
        game.choose(0)


def test_a_game_and_its_result_survive_pickling(kind):
    game = random_game(kind, 0)
    assert pickle.loads(pickle.dumps(game)).dumps() == game.dumps()
    game.concede(0)
    assert pickle.loads(pickle.dumps(game.result)) == game.result

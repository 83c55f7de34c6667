"""The learning environment keeps its libraries' contracts, and shows a seat nothing that it can't know."""

import random
import runpy
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from support.random_games import random_game

from wowtcg import IllegalAnswer
from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.env import env, gym_env
from wowtcg.env.encoding import ACTIONS, KINDS, MORE, OPTION_NAMES, encode
from wowtcg.raids import RAIDS
from wowtcg.testing import Scenario

# The libraries advise against a dictionary of arrays, but take one.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ROOT = Path(__file__).parents[2]
SETTINGS = [{}, {"raid": "naxxramas", "boss": "Patchwerk"}]


@pytest.mark.parametrize("settings", SETTINGS, ids=["duel", "raid"])
def test_pettingzoo_accepts_it(settings):
    api_test(env(**settings), num_cycles=200)
    seed_test(lambda: env(**settings), num_cycles=50)


@pytest.mark.parametrize("settings", SETTINGS, ids=["duel", "raid"])
def test_gymnasium_accepts_it(settings):
    check_env(gym_env(**settings))


def test_a_duel_ends_with_one_reward_each_way():
    table, rng, rewards = env(), random.Random(0), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        observation, rewards[agent], ended, cut_short, _ = table.last()
        table.step(None if ended or cut_short else rng.randrange(observation["action_mask"].sum()))
    [winner] = table.game.result.winners
    assert rewards == {f"seat_{winner}": 1, f"seat_{1 - winner}": -1}


@pytest.mark.parametrize("kind", ["duel", *RAIDS])
@pytest.mark.parametrize("seed", [1, *[pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8)]])
def test_what_a_seat_cannot_know_does_not_change_its_observation(kind, seed):
    game, rng = random_game(kind, seed), random.Random(seed)
    for _ in range(40):
        for _ in range(6):
            if game.decision is not None:
                game.choose(rng.randrange(len(game.decision.options)))
        if game.decision is not None:
            for seat in {game.decision.seat, rng.randrange(game.seats)}:
                sample = game.sample(seat, seed)
                # A sample plays on if another seat, with its new hand, has nothing to decide.
                if seat == game.decision.seat or sample.view(seat) == game.view(seat):
                    assert encode(sample.state, seat, 0) == encode(game.state, seat, 0)


def test_a_seats_own_hand_does_change_it():
    game = random_game("duel", 1)
    assert encode(game.sample(0, 1).state, 1, 0) != encode(game.state, 1, 0)


def test_a_long_decision_is_shown_a_page_at_a_time():
    table = env()
    table.reset(seed=1)
    seat = table.game.decision.seat
    words = [Option(decision.WORD, word=str(number)) for number in range(100)]
    table.game.state.decision = Decision(seat, decision.NAME, words)
    first = table.last()[0]
    assert first["action_mask"].sum() == ACTIONS
    assert first["options"][MORE, OPTION_NAMES.index("verb_more")] == 1
    table.step(MORE)
    assert table.last()[0]["action_mask"].sum() == 100 - MORE
    assert table.render().splitlines()[1] == f"0: {MORE}"


def test_an_action_outside_the_mask_is_refused_or_loses():
    table, single = env(), gym_env()
    table.reset(seed=1)
    with pytest.raises(IllegalAnswer):
        table.step(40)
    single.reset(seed=1)
    assert single.step(np.int64(40))[1:3] == (-1, True)


def test_every_kind_of_decision_has_a_place_and_is_in_the_manual():
    source = (ROOT / "src/wowtcg/engine/model/decision.py").read_text(encoding="utf-8")
    listed = source.partition("# Kinds of decision.")[2].partition("# Verbs")[0]
    kinds = {line.split('"')[1] for line in listed.strip().splitlines()}
    assert kinds == set(KINDS) - {"other"}
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [kind for kind in kinds if f"`{kind}`" not in manual] == []


def test_an_option_prints_as_words():
    duel = Scenario.duel()
    duel.players[0].hold("Parvink")
    duel.players[0].add_resources(3)
    assert {"pass", "play Parvink", "place Parvink face down"} <= set(map(str, duel.game.decision.options))


def test_the_example_runs(capsys):
    runpy.run_path(str(ROOT / "examples/learn_to_duel.py"))["main"](1, 2)
    assert "of 2 fresh games" in capsys.readouterr().out

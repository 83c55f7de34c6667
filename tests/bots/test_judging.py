"""The observation, the network, and the tool that trains it."""

import math
import random

import numpy as np
import pytest

from tools.train_judgement import stored
from tools.training import fitting
from tools.training.games import self_play
from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.bots.judging.features import NAMES, observe
from wowtcg.bots.judging.learned import LearnedJudge, shipped_judge
from wowtcg.bots.reading.roles import ROLE_NAMES, roles_of
from wowtcg.decks.building import random_deck
from wowtcg.decks.bundled import default_duel, default_party
from wowtcg.testing import Scenario


@pytest.mark.parametrize(
    "deal",
    [lambda: Game.duel(random_deck(1), random_deck(2), seed=1), lambda: Game.raid(default_party(3), seed=1)],
    ids=["duel", "raid"],
)
def test_an_observation_has_one_length_and_holds_nothing_hidden(deal):
    game, easy = deal(), make_bot("easy", 1)
    for count in range(150):
        seat = game.decision.seat
        if count % 10 == 0:
            seen = observe(game.state, seat)
            assert len(seen) == len(NAMES) == len(set(NAMES))
            assert seen == pytest.approx(observe(game.sample(seat, count).state, seat))
        game.choose(easy.choose(game))


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("Fire Blast", "damage"),
        ("Flamestrike", "sweep"),
        ("Vanquish", "ally_removal"),
        ("Moira Darkheart", "gear_removal"),
        ("Healing Wave", "healing"),
        ("Counterspell", "disruption"),
    ],
)
def test_a_cards_chief_role_is_read_from_its_tree(duel, name, role):
    worths = roles_of(duel.definition(name)).in_hand
    assert ROLE_NAMES[worths.index(max(worths))] == role


@pytest.mark.parametrize(
    "favour",
    [
        lambda duel, me, foe: me.put("Kor Cindervein"),
        lambda duel, me, foe: me.put("Krol Blade"),
        lambda duel, me, foe: me.hold("Parvink"),
        lambda duel, me, foe: me.add_resources(1),
        lambda duel, me, foe: duel.adjust(foe.hero, damage=5),
    ],
    ids=["ally", "weapon", "card", "resource", "damage"],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_plain_advantage_raises_the_odds(favour, seat):
    duel = Scenario.duel("Gorebelly", "Elendril")
    for player in duel.players:
        player.add_resources(3), player.put("Fury"), player.hold("Hukkath", "Vesh'ral")
    before = shipped_judge().log_odds(duel.game.state, seat)
    favour(duel, duel.players[seat], duel.players[1 - seat])
    assert shipped_judge().log_odds(duel.game.state, seat) > before


def test_training_lowers_the_loss_and_the_bots_network_agrees_with_it():
    record = self_play(list(default_duel()), 4, random.Random(1))
    generator = np.random.default_rng(1)
    models = [fitting.Model(view, 16, 2, generator) for view in record.views]
    before = fitting.log_loss(models, record)
    fitting.fit(models, record, [0.9] * 30, 0.002, generator)
    assert fitting.log_loss(models, record) < 0.7 * before
    row = record.views[0][5:6]
    odds = LearnedJudge(stored(models)).own_turn.output(row[0].tolist())
    assert 1 / (1 + math.exp(-odds)) == pytest.approx(models[0].chances(row, np.zeros((1, 2), int))[0], abs=0.01)

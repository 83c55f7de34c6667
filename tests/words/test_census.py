"""The language stays general, and none of it goes untested."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

TOOL = Path(__file__).parents[2] / "tools" / "census.py"

SCENARIOS = """
from wowtcg import powers as p
from wowtcg.testing import Scenario

def test_names_cards_and_words_and_asserts_true():
    me, _ = Scenario.duel().players
    names = ["Parvink", "Fire Blast", "Landro Longshot", p.roll_die(), p.ODD]
    me.cast(p.ability("Die", "die", effect=p.roll_die()))
    assert True

def test_holds_a_card_and_never_plays_it():
    me, _ = Scenario.duel().players
    me.hold("Fire Blast")
    assert me.hand

def test_plays_a_card_with_a_branch_that_is_not_taken():
    me, _ = Scenario.duel().players
    me.cast(p.ability("Omen", "omen", effect=p.if_(p.YOUR_TURN, p.draw(), otherwise=p.turn_deck_over())))
    me.put(p.ally("Guard", "guard", health=1, powers=[p.CANT_BE_HEALED, p.when(p.is_destroyed(), p.fill_hand())]))
    assert len(me.hand) == 1
"""


def census(*arguments):
    return subprocess.run([sys.executable, TOOL, *arguments], capture_output=True, text=True, check=False)


def words_run_by(source, folder):
    path = folder / "test_sample.py"
    path.write_text(source, encoding="utf-8")
    return set(json.loads(census("--words-run-by", path).stdout.splitlines()[-1]))


def test_names_and_assert_true_reach_nothing(tmp_path):
    assert words_run_by(SCENARIOS.partition("def test_holds")[0], tmp_path) == set()


def test_only_what_runs_in_an_asserting_scenario_is_counted(tmp_path):
    words = words_run_by(SCENARIOS, tmp_path)
    assert {"if_", "YOUR_TURN", "draw"} <= words
    assert not words & {"roll_die", "ODD", "deal", "turn_deck_over", "CANT_BE_HEALED", "is_destroyed", "fill_hand"}


@pytest.mark.slow
def test_every_word_and_every_peculiar_card_runs_in_a_scenario():
    result = census()
    assert result.returncode == 0, result.stdout + result.stderr

import pytest

from tools import soak
from wowtcg.raids import RAIDS


def test_random_games_end_without_an_error():
    report = soak.soak(range(8, 10), inspecting=True)
    assert report.is_clean, report
    assert report.games == 2
    assert len(report.played) > 20


@pytest.mark.slow
def test_many_random_games_end_without_an_error():
    report = soak.soak(range(10, 210))
    assert report.is_clean, report


@pytest.mark.slow
def test_many_random_games_go_the_same_without_caches():
    report = soak.soak(range(210, 310), comparing=True)
    assert report.is_clean, report


def test_inspecting_a_game_does_not_change_it():
    assert soak.play(3, inspecting=True) == soak.play(3)


def test_errors_are_grouped_by_cause_with_their_seeds(monkeypatch):
    def fail(state, option):
        raise KeyError("no such card")

    monkeypatch.setattr("wowtcg.game.Game.choose", fail)
    report = soak.soak(range(3))
    assert not report.is_clean
    assert [[outcome.seed for outcome in group] for group in report.errors.values()] == [[0, 1, 2]]
    assert "3 games: KeyError" in str(report)


def test_a_game_that_runs_too_long_is_unfinished(monkeypatch):
    monkeypatch.setitem(soak.MOST_TURNS, "duel", 2)
    report = soak.soak(range(1))
    assert not report.is_clean
    assert "unfinished: seed 0" in str(report)


@pytest.mark.parametrize("seeds", [range(1, 2), pytest.param(range(40), marks=pytest.mark.slow)], ids=len)
@pytest.mark.parametrize("raid", RAIDS)
def test_each_raid_ends_without_an_error(raid, seeds):
    report = soak.soak(seeds, inspecting=True, raid=raid)
    assert report.is_clean, report

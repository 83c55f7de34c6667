import multiprocessing
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from wowtcg.bots import BadBot
from wowtcg.decks.bundled import default_duel
from wowtcg.lab import Duel, DuelStudy, LabError, simulate
from wowtcg.lab.playing import play_batch


def study_of(*bots):
    return DuelStudy(Duel(default_duel(), bots or ("easy", "easy")))


def figures(games, **settings):
    study = study_of()
    *_, last = simulate(study, games=games, seed=7, **settings)
    assert last.played == last.total == games
    return study.figures()


def played_here(games):
    study = study_of()
    for outcome in play_batch(study.matchups, 7, range(games)).outcomes:
        study.add(outcome)
    return study


@pytest.mark.parametrize("jobs", [1, 2])
def test_any_number_of_jobs_gives_the_same_numbers(jobs):
    assert figures(6, jobs=jobs) == played_here(6).figures()


def test_spawned_workers_give_the_same_numbers():
    with ThreadPoolExecutor(1) as thread:  # A second thread rules a fork out.
        assert thread.submit(figures, 3, jobs=1).result() == played_here(3).figures()


def test_a_stopped_run_has_the_numbers_of_a_shorter_one():
    study = study_of()
    reports = simulate(study, games=10**12, seed=7, jobs=2)
    played = next(progress.played for progress in reports if progress.played)
    reports.close()
    assert study.figures() == played_here(played).figures()


def test_closing_a_run_ends_a_game_that_would_go_on_for_ever():
    before = set(multiprocessing.active_children())
    reports = simulate(study_of("support.lab_bots:Endless", "easy"), games=5, jobs=1)
    assert next(reports).played == 0
    closing = threading.Thread(target=reports.close, daemon=True)
    closing.start()
    closing.join(60)
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_reported():
    with pytest.raises(LabError, match="A worker stopped"):
        list(simulate(study_of("support.lab_bots:Fatal", "easy"), games=5, jobs=1))


def test_an_unknown_bot_is_refused_before_any_game():
    with pytest.raises(BadBot, match="no bot 'eazy'"):
        next(simulate(study_of("eazy", "easy"), games=5))


def test_a_study_does_not_grow_with_its_games():
    study = study_of()
    outcomes = play_batch(study.matchups, 7, range(2)).outcomes
    sizes = []
    for _ in range(2):
        for outcome in outcomes * 1000:
            study.add(outcome)
        sizes.append(len(pickle.dumps(study)))
    assert sizes[1] < sizes[0] * 1.05


@pytest.mark.slow
def test_a_cluster_gives_the_same_numbers_though_it_loses_a_worker():
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **settings) as cluster:
        victim = cluster.workers[0].process.process
        study = study_of()
        killed_at = None
        for progress in simulate(study, games=150, seed=7, scheduler=cluster.scheduler_address):
            if progress.played and killed_at is None:
                killed_at = progress.played
                psutil = pytest.importorskip("psutil")
                psutil.Process(victim.pid).kill()
        assert killed_at < 150
        assert not victim.is_alive()
    assert study.figures() == played_here(150).figures()

import pytest


@pytest.mark.parametrize("kind", ["sealed", "draft"])
def test_bots_play_an_event_and_its_cards_are_reported(wowtcg, kind):
    found = wowtcg("sim", kind, "--set", "tdp", "--games", 2, "--seed", 1, "--jobs", 1, "--json").json
    assert (found["games"], found["unfinished"], found["errors"], found["set"]) == (2, 0, 0, "TDP")
    assert sum(hero["games"] for hero in found["heroes"]) == 4
    assert found["cards"][0]["win_rate"]["value"] > 0.5 > found["cards"][-1]["win_rate"]["value"]


@pytest.mark.slow
def test_a_run_of_several_events_is_the_same_for_any_jobs(wowtcg):
    order = ["sim", "sealed", "--bots", "easy,random", "--games", 14, "--seed", 2, "--json", "--jobs"]
    one, other = (wowtcg(*order, jobs).json for jobs in (1, 2))
    assert one == other
    assert (one["games"], one["events"]) == (14, 2)
    assert one["first_bot_win_rate"]["value"] > 0.5


def test_a_set_without_boosters_is_refused(wowtcg):
    run = wowtcg("sim", "draft", "--set", "NXT")
    assert run.code != 0
    assert "no boosters" in run.err

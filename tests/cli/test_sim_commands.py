import json
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from wowtcg.decks import bundled
from wowtcg.tables import SaveFile
from wowtcg.text import language

ONE, OTHER, THIRD, *_ = [each.name for each in bundled.listing(bundled.DUEL)]


def test_a_deck_meets_each_of_a_field_in_matches_and_so_does_its_new_version(wowtcg):
    run = wowtcg("sim", "duel", ONE, OTHER, THIRD, "--match", "--compare", OTHER, "--games", 1, "--jobs", 1, "--json")
    found = run.json
    assert [(each["opponent"], each["games"]) for each in found["matchups"]] == [(OTHER, 1), (THIRD, 1)]
    assert (found["match"], found["complete"], found["comparison"]["pairs"]) == (True, True, 2)
    assert sum(found["turns"]["counts"].values()) >= 4


def test_a_duels_json_is_the_same_for_any_jobs(wowtcg):
    runs = [wowtcg("sim", "duel", ONE, OTHER, "--games", 4, "--seed", 3, "--jobs", jobs, "--json") for jobs in (1, 2)]
    found = runs[0].json
    assert runs[0] == runs[1]
    assert (found["games"], sum(found["wins"]) + found["draws"], found["unfinished"], found["errors"]) == (4, 4, 0, 0)


def test_practice_meets_only_its_boss_named_in_chinese(wowtcg):
    name = language("zh-Hant").card_name("Patchwerk")
    found = wowtcg("sim", "raid", "--boss", name, "--resources", 3, "--games", 1, "--json").json
    assert found["raider_wins"] + found["boss_wins"] == found["games"] == 1
    assert [name for name, counts in found["bosses"].items() if counts["met"]] == ["Patchwerk"]


def test_a_new_version_is_compared_on_the_same_seeds(wowtcg):
    found = wowtcg("sim", "duel", ONE, OTHER, "--compare", THIRD, "--games", 2, "--json").json
    comparison = found["comparison"]
    assert comparison["version"]["decks"][0]["name"] == THIRD
    assert comparison["better"] - comparison["worse"] == comparison["version"]["wins"][0] - found["wins"][0]


def test_a_matrix_prints_tables_and_writes_csv(wowtcg):
    run = wowtcg("sim", "matrix", ONE, OTHER, THIRD, "--games", 1, "--seed", 5, "--csv", "表.csv", "--lang", "zh-Hans")
    assert "两两对决" in run.out
    assert "对局数,数值,3" in Path("表.csv").read_text("utf-8-sig")


def test_a_pattern_that_the_shell_left_names_its_files(wowtcg):
    for name in (ONE, OTHER):
        wowtcg("deck", "convert", name, f"{name}.txt")
    found = wowtcg("sim", "matrix", "*.txt", "--games", 1, "--jobs", 1, "--json").json
    assert [deck["name"] for deck in found["decks"]] == sorted([ONE, OTHER])


def test_a_report_replaces_an_earlier_report_but_never_a_deck(wowtcg):
    Path("deck.csv").write_text("4,Parvink")
    run = wowtcg("sim", "duel", "--csv", "deck.csv")
    assert (run.code, Path("deck.csv").read_text()) == (2, "4,Parvink")
    assert [wowtcg("sim", "duel", "--games", 1, "--csv", "report.csv").code for _ in range(2)] == [0, 0]


@pytest.mark.slow
def test_a_users_bot_is_found_in_the_working_folder_and_can_not_spoil_the_json(launch):
    Path("mybot.py").write_text("from support.lab_bots import Chatty as Mine\nprint('loading')")
    process = launch("sim", "duel", "--bots", "mybot:Mine,easy", "--games", 2, "--json", PYTHONSAFEPATH="1")
    out, err = process.communicate()
    assert json.loads(out)["wins"] == [0, 2]
    assert b"a bot's own words" in err


def test_a_failed_game_leaves_a_replay_and_its_cause(wowtcg):
    run = wowtcg("sim", "duel", "--bots", "support.lab_bots:FailsGoingFirst,easy", "--games", 2, "--seed", 1, "--json")
    [replay] = Path(run.json["replays"]).glob("*.wowtcg")
    assert (run.code, run.json["errors"]) == (0, 1)
    assert "ValueError: no idea" in run.err
    assert "lab_bots.py" in replay.with_suffix(".txt").read_text("utf-8")
    assert SaveFile.read(replay).steps[-1].turn == 3


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent to a process group")
def test_ctrl_c_keeps_the_games_played(launch):
    Path("mybot.py").write_text(
        "import os\nfrom support.lab_bots import Idle\n"
        "class Mine(Idle):\n"
        "    def __init__(self, seed, **settings):\n"
        "        with open('games', 'a') as file: file.write('.')\n"
    )
    process = launch("sim", "duel", "--bots", "mybot:Mine,easy", "--games", 10**9, "--jobs", 1, "--json")
    give_up = time.monotonic() + 120  # or games that all fail early would hang the test
    while process.poll() is None and not (os.path.exists("games") and os.path.getsize("games") > 5):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, found["complete"], found["errors"]) == (130, False, 0)
    assert found["games"] == found["wins"][1] > 0
    assert b"Stopped after" in err
    assert b"Traceback" not in err

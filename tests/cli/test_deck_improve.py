"""`wowtcg deck improve`. How well its search works is tested with the lab."""

import json
import os
import signal
import time
from collections import Counter
from pathlib import Path

import pytest

from wowtcg import load_deck
from wowtcg.decks.legality import problems

QUICKLY = ("--games", 20, "--seed", 1, "--jobs", 1)


def test_the_deck_that_is_written_is_the_one_reported(wowtcg):
    run = wowtcg("deck", "improve", "hunter", "--against", "shaman", "mage", *QUICKLY, "--out", "新.txt", "--json")
    found, written = run.json, load_deck("新.txt")
    assert (run.code, found["games"], found["errors"], found["complete"], found["pairs"]) == (0, 20, 0, True, 1)
    assert (Counter(card.name for card in written.cards), problems(written)) == (found["cards"], [])


def test_the_report_names_the_bot_and_the_field(wowtcg):
    run = wowtcg("deck", "improve", "hunter", "--against=shaman", "mage", "--lock", "Parvink", *QUICKLY)
    assert "hunter (easy) against 2 decks (easy)" in run.out
    assert "On fresh seeds" in run.out


def test_a_raider_gets_bundled_companions_of_its_faction(wowtcg):
    run = wowtcg("deck", "improve", "horde-tank", "--boss", "patchwerk", "--resources", 9, "--bots", "random", *QUICKLY)
    assert run.code == 0
    assert run.out.splitlines()[-2].count("horde-") == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--out", "mine.txt"], "Add --force"),
        (["--out", "mine.docx"], ".txt, .csv, .o8d"),
        (["--out", "nowhere/new.txt"], "can't be written"),
        (["--lock", "Parvnik"], "It has: Parvink"),
        (["--pool", "mine.txt"], "no card named “Qqqq”"),
        (["--against", "mage", "--raid", "naxxramas"], "for duels"),
        (["--games", 5], "at least 20"),
        (["--format", "core", "--against", "mage"], "is not in Core"),
    ],
)
def test_what_would_waste_a_search_is_refused_before_it(wowtcg, words, cause):
    Path("mine.txt").write_text("4 Vanquish\n2 Qqqq")
    run = wowtcg("deck", "improve", "hunter", *words)
    assert (run.code > 0, run.out) == (True, "")
    assert cause in " ".join(run.err.split())
    assert Path("mine.txt").read_text() == "4 Vanquish\n2 Qqqq"


@pytest.mark.slow
def test_ctrl_c_stops_the_search_and_claims_no_gain(launch):
    Path("mybot.py").write_text(
        "from support.lab_bots import Idle\n"
        "class Mine(Idle):\n"
        "    def __init__(self, seed, **settings):\n"
        "        with open('games', 'a') as file: file.write('.')\n"
    )
    process = launch("deck", "improve", "hunter", "--bots", "easy,mybot:Mine", "--jobs", 1, "--json")
    give_up = time.monotonic() + 120
    while process.poll() is None and not (os.path.exists("games") and os.path.getsize("games") > 30):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    found = json.loads(process.communicate()[0])
    assert (process.returncode, found["complete"], found["after"]) == (130, False, None)
    assert found["games"] > 0

import json
import re
import sys

import pytest

from wowtcg.cli import usage
from wowtcg.cli.main import main
from wowtcg.engine.rules import priority

HAS_CHINESE = re.compile("[\u4e00-\u9fff]")
LEAVES = [
    *[("serve",), ("cards",), ("replay",)],
    *[("play", name) for name in ("duel", "raid", "resume", "list")],
    *[("sim", name) for name in ("duel", "raid", "matrix")],
    *[("deck", name) for name in ("list", "check", "convert")],
]


def test_the_version_says_how_the_engine_runs(wowtcg):
    expected = "uncompiled" if priority.__file__.endswith(".py") else "compiled"
    assert wowtcg("--version").out.split()[-1] == expected


@pytest.mark.parametrize("command", [(), ("play",), ("sim",), ("deck",), *LEAVES], ids=" ".join)
def test_every_line_of_help_is_translated(wowtcg, command):
    run = wowtcg(*command, "--help", "--lang", "zh-Hans")
    assert run.code == 0
    assert [line for line in run.out.splitlines() if line.strip() and not HAS_CHINESE.search(line)] == []


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("simm", 2, "Try: sim."),
        ("--bogus", 2, "no option --bogus"),
        ("sim duel --gmes 3", 2, "Try: --games"),
        ("sim duel --games", 2, "--games lacks its value"),
        ("sim duel --games many", 2, "1 or more"),
        ("sim duel --jobs 0", 2, "1 or more"),
        ("sim duel --seed 1.5", 2, "whole number"),
        ("sim duel --rules house", 2, "rulebook, tournament"),
        ("sim duel --bots a,b,c", 2, "two names"),
        ("sim duel --html no/such/folder.html", 2, "can't be written"),
        ("sim duel [/red] x", 2, "[/red]"),
        ("sim matrix --bots easy,hard", 2, "one bot"),
        ("sim raid --route lair", 1, "clear a quarter"),
        ("sim raid --boss onyxia", 1, "onyxia"),
        ("serve --port 70000", 2, "0 to 65535"),
        ("deck check", 2, "FILE is missing"),
        ("deck check a b", 2, "no place for b"),
        ("play duel --seats me", 2, "2 seats"),
        ("play duel --seats me,os:system", 2, "not a subclass"),
        ("play duel --seats me,brutal", 2, "can't take a seat"),
        ("play raid --heroic --seats easy,me,me,me,me", 1, "3 raiders"),
        ("play resume", 2, "no game to resume"),
        ("play resume 123abc", 2, "no such game"),
        ("replay nothing.wowtcg", 2, "nothing.wowtcg"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause_in_the_users_language(wowtcg, line, code, cause):
    run = wowtcg(*line.split())
    assert (run.code, run.out, len(run.err.splitlines())) == (code, "", 1)
    assert cause in run.err
    assert HAS_CHINESE.match(re.sub("[^\u4e00-\u9fff]", "", wowtcg(*line.split(), "--lang=zh-Hant").err))


@pytest.mark.parametrize(("locale", "word"), [("zh_CN.GBK", "套牌"), ("zh_TW.UTF-8", "語言"), ("fr_FR", "Usage")])
def test_the_language_is_the_systems_unless_one_is_named(wowtcg, monkeypatch, locale, word):
    monkeypatch.setenv("LC_ALL", locale)
    assert word in wowtcg("--help").out
    assert "Usage" in wowtcg("--lang", "en", "--help").out
    assert wowtcg("cards", "--lang", "klingon").code == 2


def test_a_users_text_can_not_steer_the_terminal(wowtcg):
    assert "\x1b" not in wowtcg("deck", "check", "\x1b[2J.txt").err


def test_a_fault_of_our_own_is_one_line_too(wowtcg, monkeypatch):
    monkeypatch.setattr(usage, "run", lambda *_: 1 / 0)
    run = wowtcg("cards")
    assert (run.code, len(run.err.splitlines())) == (70, 1)
    assert "ZeroDivisionError" in run.err


def test_the_bare_command_serves_with_the_defaults_and_opens_the_browser(wowtcg, monkeypatch):
    asked = []
    monkeypatch.setattr("wowtcg.web.serve", lambda **settings: asked.append(settings))
    wowtcg()
    wowtcg("serve", "--port", 9000, "--no-browser")
    assert [(each["host"], each["port"], each["open_browser"]) for each in asked] == [
        (None, None, True),
        (None, 9000, False),
    ]


def test_closed_streams_end_a_game_quietly(monkeypatch):
    for name in ("stdin", "stdout"):
        monkeypatch.setattr(sys, name, None)
    code = main(["play", "duel", "--seats", "me,me"])
    sys.stdin.close()
    sys.stdout.close()
    assert code == 0


@pytest.mark.slow
def test_a_closed_pipe_ends_a_command_quietly(launch):
    process = launch("cards", "--json", "--lang", "zh-Hans", PYTHONIOENCODING="gbk")
    first = process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b""
    assert json.loads(first.decode("ascii"))["name"]

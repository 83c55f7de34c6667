"""A bot stops when its time is up, or when Ctrl-C is pressed."""

import itertools
import random
import signal
import subprocess
import sys
import time

import pytest

from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.cards.pool import POOL
from wowtcg.decks.bundled import default_duel
from wowtcg.engine.terms import ALLY
from wowtcg.testing import Scenario

INTERRUPTED_OFTEN = """
import signal
from wowtcg.bots import make_bot
from wowtcg.testing import Scenario

duel = Scenario.duel()
for player in duel.players:
    player.put("Fury"), player.put("Parvink"), player.add_resources(5), player.hold("Fire Blast", "Hukkath")
game, hard = duel.game, make_bot("hard", 2**64)
make_bot("normal", 1).choose(game)
signal.signal(signal.SIGALRM, signal.default_int_handler)
for attempt in range(20):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.001 + attempt / 5_000)
        while True:
            hard.choose(game.clone())
    except KeyboardInterrupt:
        print("stopped")
"""


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no timer that sends a signal")
def test_ctrl_c_in_a_search_is_an_ordinary_interrupt():
    """Only a compiled install could fail this. The timer's signal takes Ctrl-C's handler."""
    ran = subprocess.run([sys.executable, "-c", INTERRUPTED_OFTEN], capture_output=True, text=True, check=False)
    assert (ran.stderr, ran.stdout.count("stopped")) == ("", 20)


def crowded_table(allies_each):
    """The Staff gives each card its own powers again, so that every question about a card is slow."""
    duel = Scenario.duel("Litori Frostburn", "Pagatha Soulbinder")
    allies = [card for card in POOL.cards if card.kinds & ALLY and card.kit.payments and card.health > 1]
    rng = random.Random(1)
    for player in duel.players:
        player.add_resources(15)
        for card in rng.sample([card for card in allies if not card.limited], allies_each):
            player.put(card)
        player.put("The Staff of Twin Worlds")
    return duel.game


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_time_cap_holds_on_a_slow_board(level, monkeypatch):
    """The clock counts calls, so that the test does not depend on the machine. A compiled bot makes few of them."""
    game = crowded_table(4)
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    monkeypatch.setattr(time, "monotonic", lambda: calls)
    make_bot("easy", 1).choose(game)  # Cards are read once in a process.
    sys.setprofile(count)
    try:
        make_bot("easy", 1, seconds=10**12).choose(game)
        cap, calls = calls // 2, 0
        make_bot(level, 1, seconds=cap).choose(game)
    finally:
        sys.setprofile(None)
    assert calls < 1.5 * cap


def test_a_bot_with_no_time_at_all_still_finishes_a_game(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    game, hurried = Game.duel(*default_duel(), seed=1), make_bot("hard", 1, seconds=0.5)
    while game.decision is not None:
        game.choose(hurried.choose(game))
    assert game.result.winners

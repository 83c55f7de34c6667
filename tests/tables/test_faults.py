"""A card's code fails."""

import pytest
from support.seating import asked, dealt, do, names, notices, play, sit_at

from wowtcg.engine.rules import resolving
from wowtcg.tables import HOST, SaveFile, Table, thinking


@pytest.fixture
def broken(monkeypatch):
    """Makes the cards of some names fail as they resolve."""
    failing = set()
    resolve_top = resolving.resolve_top

    def resolve_or_fail(game):
        link = game.chain[-1]
        if link.sort == "card" and game.cards[link.source].definition.name in failing:
            game.hero(0).damage += 1
            raise ZeroDivisionError
        resolve_top(game)

    if not resolving.__file__.endswith(".py"):
        pytest.skip("a compiled engine can't be patched")
    monkeypatch.setattr("wowtcg.engine.rules.priority.resolve_top", resolve_or_fail)
    return failing


@pytest.fixture
def table(duel, me, foe, broken):
    broken.add("Parvink")
    me.add_resources(3)
    me.hold("Parvink")
    foe.put("Your Fortune Awaits You")
    foe.add_resources(2)
    return sit_at(duel)


def test_the_table_returns_to_the_last_good_decision_and_says_so(table):
    heard, before = notices(table), table.game.dumps()
    do(table, "play")
    assert table.game.dumps() == Table.resume(table.store, table.id).game.dumps() == before
    assert "last good decision" in heard[0]
    do(table, "place_down")
    assert len(names(table, 0, "resources")) == 4


def test_the_report_names_the_failure_and_no_path(table):
    do(table, "play")
    (fault,) = SaveFile.loads(SaveFile.of(table.store, table.id).dumps().encode()).faults
    assert fault.trace[-1] == "ZeroDivisionError()"
    assert not any("/" in line or "\\" in line for line in fault.trace)


def test_a_card_that_fails_again_is_skipped_and_the_game_goes_on(table):
    heard = notices(table)
    do(table, "play")
    do(table, "play")
    assert "skipped" in heard[-1]
    assert names(table, 0, "graveyard") == ["Parvink"]
    assert asked(table) == (0, "priority", "action")
    assert Table.resume(table.store, table.id).game.dumps() == table.game.dumps()


def test_bots_finish_a_game_in_which_a_card_always_fails(broken):
    table = dealt("duel", "easy", "easy")
    broken.update(names(table, 0, "hand"))
    assert play(table).phase == "finished"
    assert any(step.kind == "skip" for step in table.history.steps)


def test_a_bot_that_fails_takes_the_first_option_and_is_reported(monkeypatch):
    table = dealt("duel", "easy", "easy")
    monkeypatch.setattr(thinking, "make_bot", lambda *args, **settings: 1 / 0)
    state = table.state
    assert table.let_bots_move()
    assert table.state == state + 1
    assert "ZeroDivisionError" in table.participants.faults[0].trace[-1]
    assert table.can(HOST)["concede"] is False

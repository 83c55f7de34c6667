"""Setting up, who may act for which seat, and bots in people's places."""

import pickle
from dataclasses import replace

import pytest
from support.seating import GUEST, dealt, decider, play, play_to_turn, seats, sensible_key

from wowtcg.decks.bundled import default_duel
from wowtcg.errors import IllegalAnswer, IllegalSetUp
from wowtcg.tables import HOST, SPECTATORS, Refused, SetUp, Stale, Store, Table, default_seats, seat_names, think
from wowtcg.text import language


@pytest.mark.parametrize(
    ("mode", "players", "settings", "reason"),
    [
        ("duel", ["here"] * 3, {}, "two seats"),
        ("duel", ["here", "os:system"], {}, "no bot"),
        ("duel", ["here"] * 2, {"heroic": True}, "Only a raid"),
        ("duel", ["here"] * 2, {"rules": "house"}, "no rule set"),
        ("raid", ["here"] * 2, {"match": True}, "Only duels"),
        ("raid", ["here"] * 7, {}, "5"),
        ("raid", ["here"] * 5, {"heroic": True}, "3"),
        ("raid", ["here"] * 2, {"boss": "Hogger"}, "Hogger"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_and_leaves_no_table(mode, players, settings, reason):
    store = Store(":memory:")
    with pytest.raises(IllegalSetUp, match=reason):
        Table.open(store, SetUp(mode=mode, seats=seats(*players), **settings))
    assert store.listing().headings == []


def test_the_one_click_raid_is_led_by_the_person():
    table = Table.open(Store(":memory:"), SetUp(mode="raid", seats=default_seats("raid")))
    assert table.decision_for(HOST).kind == "route"


def test_the_table_waits_for_a_guests_legal_deck():
    table = Table.open(Store(":memory:"), SetUp(mode="duel", seats=seats("here", "link")))
    deck = default_duel()[0]
    with pytest.raises(IllegalSetUp, match="at least 60"):
        table.bring_deck(GUEST, 1, replace(deck, cards=deck.cards[:10]))
    with pytest.raises(Refused):
        table.bring_deck(GUEST, 0, deck)
    assert (table.phase, table.setup.seats[1].deck) == ("lobby", None)
    table.bring_deck(GUEST, 1, deck)
    assert table.phase == "playing"
    assert seat_names(table.setup, language("en")) == [f"{deck.hero.name} 1", f"{deck.hero.name} 2"]


def test_only_the_seats_holder_answers_and_only_once():
    table = dealt("duel", "here", "link")
    state, person = table.state, decider(table)
    for other in {HOST, SPECTATORS, GUEST} - {person}:
        with pytest.raises(Refused):
            table.answer(other, state, "no")
    with pytest.raises(IllegalAnswer):
        table.answer(person, state, "maybe")
    table.answer(person, state, "no")
    with pytest.raises(Stale):
        table.answer(person, state, "no")
    assert table.state == state + 1


def test_a_seat_goes_to_a_bot_and_back_and_the_bots_late_answer_is_dropped():
    table = play_to_turn(dealt("duel", "here", "link"), 3)
    play(table, lambda table: decider(table) == GUEST)
    with table.changing() as participants:
        participants.set_bot(HOST, 1, "easy")
    question = pickle.loads(pickle.dumps(table.question()))
    with table.changing() as participants:
        participants.set_bot(GUEST, 1, None)
    state = table.state
    table.take_thought(question, think(question))
    assert table.state == state
    assert table.decision_for(GUEST) is not None
    with pytest.raises(Refused), table.changing() as participants:
        participants.set_bot(GUEST, 0, "easy")


def test_an_absent_guest_is_replaced_by_a_bot_in_the_lobby():
    table = Table.open(Store(":memory:"), SetUp(mode="duel", seats=seats("here", "link")))
    with table.changing() as participants:
        participants.set_bot(HOST, 1, "easy")
    assert table.phase == "playing"


def test_a_hint_is_an_option_and_changes_nothing():
    table = play_to_turn(dealt("duel", "here", "easy"), 4)
    before = table.game.dumps()
    (key,) = think(table.hint_question(HOST, table.state)).keys
    assert table.game.dumps() == before
    assert key in [option.key for option in table.game.decision.options]
    with pytest.raises(Refused):
        table.hint_question(SPECTATORS, table.state)


def test_one_person_plays_a_whole_party_and_chat_makes_no_answer_late():
    table = play_to_turn(dealt("raid", "easy", "here", "here"), 4)
    state = table.state
    with table.changing() as participants:
        participants.say(SPECTATORS, "good\nluck\x1b")
    table.answer(HOST, state, sensible_key(table))
    assert {step.seat for step in table.history.steps if step.by == "person"} == {1, 2}
    assert table.participants.chat[-1].text == "good luck"
    assert not table.participants.shares_screen(HOST)

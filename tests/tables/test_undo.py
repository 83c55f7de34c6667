"""Cancelling, undoing, asking to go back a turn, and retrying a boss."""

import pytest
from support.seating import GUEST, asked, dealt, do, names, notices, play, play_to_turn, sit_at, step

from wowtcg.tables import HOST, SPECTATORS, Refused, Stale, Table
from wowtcg.testing.raid import RaidScenario


def test_a_half_made_play_can_be_cancelled(duel, me):
    me.add_resources(1)
    me.hold("Fire Blast")
    table = sit_at(duel)
    before = table.game.dumps()
    do(table, "play")
    assert asked(table)[1] == "target"
    assert table.can(HOST)["cancel"]
    assert not table.can(GUEST)["cancel"]
    table.undo(HOST, table.state)
    assert table.game.dumps() == before


def test_undo_takes_back_one_whole_play_at_a_time(duel, me, foe):
    me.add_resources(1)
    me.hold("Fire Blast", "Parvink")
    table = sit_at(duel)
    do(table, "place_down", me.find("Parvink"))
    do(table, "play")
    do(table, "pick", foe.hero)
    table.undo(HOST, table.state)
    assert (names(table, 0, "hand"), table.game.state.hero(1).damage) == (["Fire Blast"], 0)
    table.undo(HOST, table.state)
    assert names(table, 0, "hand") == ["Fire Blast", "Parvink"]
    assert not table.can(HOST)["undo"]


def test_a_draw_ends_free_undo(duel, me):
    me.add_resources(3)
    me.hold("Parvink")
    table = sit_at(duel)
    do(table, "play")
    assert names(table, 0, "hand") == ["Krol Blade"]
    with pytest.raises(Refused, match="hidden card"):
        table.undo(HOST, table.state)


def test_chance_ends_free_undo():
    table = dealt("duel", "here", "here")
    do(table, "no")
    assert table.can(HOST)["undo"]
    do(table, "yes")
    assert not table.can(HOST)["undo"]


def test_a_bots_card_ends_free_undo(duel, me, foe):
    fury = me.put("Fury", damage=2)
    foe.add_resources(1)
    foe.hold("Fire Blast")
    table = sit_at(duel, "here", "link")
    table.attack(HOST, table.state, [fury.card.id], f"pick:{foe.hero.card.id}")
    assert table.can(HOST)["undo"]
    with table.changing():
        table._answer(table.game.decision.options[1].key, "bot")
    assert not table.can(HOST)["undo"]


def test_another_persons_move_ends_free_undo(duel, me, foe):
    fury = me.put("Fury")
    foe.put("Crazy Igvand")
    table = sit_at(duel)
    table.attack(HOST, table.state, [fury.card.id], f"pick:{foe.hero.card.id}")
    do(table, "done")
    assert not table.can(HOST)["undo"]


def test_an_answer_to_an_undone_state_changes_nothing(duel, me):
    me.hold("Parvink")
    table = sit_at(duel)
    state = table.state
    do(table, "place_down")
    table.undo(HOST, table.state)
    with pytest.raises(Stale):
        table.answer(HOST, state, "pass")


@pytest.fixture
def drawn(duel, me):
    """I have played a card that drew another."""
    me.add_resources(3)
    me.hold("Parvink")
    return duel


def test_going_back_a_turn_waits_for_consent_even_over_a_restart(drawn):
    table = sit_at(drawn)
    do(table, "play")
    table.undo_turn(HOST, table.state)
    table.consent(HOST, True)
    with pytest.raises(Refused):
        table.consent(SPECTATORS, True)
    assert "Parvink" in names(table, 0, "party")
    table = Table.resume(table.store, table.id)
    table.consent(GUEST, True)
    assert names(table, 0, "hand") == ["Parvink"]


def test_a_refusal_leaves_the_game_as_it_is(drawn):
    table = sit_at(drawn)
    do(table, "play")
    table.undo_turn(HOST, table.state)
    table.consent(GUEST, False)
    assert table.participants.request is None
    assert "Parvink" in names(table, 0, "party")


def test_bots_always_consent_and_the_turn_replays_alike():
    table = play_to_turn(dealt("duel", "here", "easy"), 5)
    play(table, lambda table: asked(table) == (0, "priority", "action"))
    turn, before = table.game.turn, table.game.dumps()
    step(table)
    table.undo_turn(HOST, table.state)
    play(table, lambda table: asked(table) == (0, "priority", "action"))
    assert (table.game.turn, table.game.dumps()) == (turn, before)
    assert Table.resume(table.store, table.id).game.dumps() == before


def test_a_wiped_raid_is_retried_from_its_boss_with_new_luck_and_marked():
    table = dealt("raid", "easy", "here", "link", boss="patchwerk", resources=0)
    entry = table.game.state
    assert not table.can(HOST)["retry"]
    play_to_turn(table, 3)
    table.concede(HOST, 1)
    table.concede(GUEST, 2)
    assert table.phase == "finished"
    table.retry(GUEST, table.state)
    assert table.phase == "finished"
    table.consent(HOST, True)
    assert (table.phase, table.game.turn, table.game.standing.boss.name) == ("playing", entry.turn, "Patchwerk")
    assert table.store.heading(table.id).last.retried
    assert names(table, 1, "hand") == [card.definition.name for card in entry.seats[1].hand]
    assert names(table, 1, "deck") != [card.definition.name for card in entry.seats[1].deck]
    assert not table.can(HOST)["undo_turn"]


def test_a_raid_that_wiped_at_a_later_boss_can_go_back_to_the_start_of_its_quarter():
    raid = RaidScenario.against("Patchwerk", ["Gorebelly"])
    raid.raiders[0].put("Vaerik Proudhoof")
    raid.adjust(raid.boss, damage=5)
    table = sit_at(raid, "here", "here")
    play(table, lambda table: asked(table) == (1, "priority", "action"))
    ally = next(card for card in table.game.state.seats[1].party if card.definition.name == "Vaerik Proudhoof")
    table.attack(HOST, table.state, [ally.id], f"pick:{raid.boss.card.id}")
    play(table, lambda table: table.game.standing.boss.name == "Grobbulus")
    for retry, boss in ((table.retry, "Grobbulus"), (table.retry_quarter, "Patchwerk")):
        table.concede(HOST, 1)
        assert table.can(HOST)["retry_quarter"]
        retry(HOST, table.state)
        assert (table.phase, table.game.standing.boss.name) == ("playing", boss)
    table.concede(HOST, 1)
    assert (table.can(HOST)["retry"], table.can(HOST)["retry_quarter"]) == (True, False)


def test_a_cancel_disturbs_nobody_else(duel, me):
    me.add_resources(1)
    me.hold("Fire Blast")
    table = sit_at(duel)
    table.pass_until(GUEST, table.state, "my_turn")
    told = []
    table.listeners.append(told.append)
    do(table, "play")
    table.undo(HOST, table.state)
    assert table.autopilot.attention[1].until == "my_turn"
    assert not any(news.reset for news in told)


def test_a_request_to_go_back_lapses_when_play_goes_on(drawn):
    table = sit_at(drawn)
    do(table, "play")
    table.undo_turn(HOST, table.state)
    heard = notices(table)
    do(table, "pass")
    assert heard == ["Play has gone on, so the request to go back has lapsed."]
    with pytest.raises(Stale):
        table.consent(GUEST, True)
    assert "Parvink" in names(table, 0, "party")


def test_going_back_before_ones_first_move_names_the_earlier_turn():
    table = play_to_turn(dealt("duel", "here", "easy"), 3)
    turn, heard = table.game.turn, notices(table)
    earlier = table.turn_to_restart(HOST)
    assert 0 < earlier < turn
    table.undo_turn(HOST, table.state)
    assert heard == [f"The game is back at the start of turn {earlier}."]


def test_after_a_retry_the_bots_wait_until_a_person_has_looked():
    table = play_to_turn(dealt("raid", "easy", "easy", "here", boss="patchwerk", resources=0), 2)
    with table.changing() as participants:
        participants.set_bot(HOST, 1, None)
    for seat in (1, 2):
        table.concede(HOST, seat)
    with table.changing() as participants:
        participants.set_bot(HOST, 1, "easy")
    table.retry(HOST, table.state, pause=True)
    table = Table.resume(table.store, table.id)
    assert not table.let_bots_move()
    table.go_on(HOST)
    assert table.let_bots_move()

"""A person tells the bots in their raid what to do."""

import pytest
from support.seating import dealt, do, notices, play, sit_at

from wowtcg.tables import HOST, Refused, Table
from wowtcg.testing.raid import RaidScenario

LEVELS = pytest.mark.parametrize("level", ["easy", "normal"])


def in_my_turn(boss):
    raid = RaidScenario.against(boss)
    raid.next_turn()
    return raid, *raid.raiders


def end_turn_and_watch(table):
    """To the end of the next raider's turn. The person only passes."""
    last = table.game.turn + 1
    while table.phase == "playing" and table.game.turn <= last:
        if not table.let_bots_move():
            table.answer(HOST, table.state, table.game.decision.options[0].key)


def now(table, piece):
    return table.game.state.cards[piece.card.id]


@LEVELS
@pytest.mark.parametrize("is_held", [False, True])
def test_teammates_hold_off_when_told_and_say_so(level, is_held):
    raid, _, second, _ = in_my_turn("Anub'Rekhan")
    second.put("Fury"), second.put("Moko Hunts-at-Dawn")
    boss, table = raid.boss, sit_at(raid, "easy", "here", level, level)
    heard = notices(table)
    if is_held:
        table.give_order(HOST, "hold", boss.card.id)
    end_turn_and_watch(table)
    assert (now(table, boss).became == 0) == is_held
    assert any(line.endswith("Holding off, as you asked.") for line in heard) == is_held


@LEVELS
@pytest.mark.parametrize("how", ["nothing", "order", "lead"])
def test_teammates_attack_what_they_are_told_to_or_what_the_person_did(level, how):
    raid, first, second, _ = in_my_turn("Maexxna")
    mine, wall = first.put("Wazzuli Wildmender"), raid.boss_player.put("Crazy Igvand", exhausted=True)
    second.put("Waz'luk")
    table = sit_at(raid, "easy", "here", level, level)
    if how == "order":
        table.give_order(HOST, "attack", wall.card.id)
    if how == "lead":
        do(table, "attack", mine), do(table, "pick", wall)
    end_turn_and_watch(table)
    assert now(table, wall).damage == {"nothing": 0, "order": 2, "lead": 5}[how]


@LEVELS
@pytest.mark.parametrize("is_ordered", [False, True])
def test_teammates_heal_whom_they_are_told_to(level, is_ordered):
    raid, first, second, third = in_my_turn("Maexxna")
    raid.adjust(first.hero, damage=8), raid.adjust(third.hero, damage=third.hero.health - 10)
    second.add_resources(9), second.hold("Healing Wave")
    table = sit_at(raid, "easy", "here", level, level)
    if is_ordered:
        table.give_order(HOST, "protect", first.hero.card.id)
    end_turn_and_watch(table)
    assert (now(table, first.hero).damage == 0) == is_ordered


@LEVELS
@pytest.mark.parametrize("how", ["nothing", "order", "lead"])
def test_teammates_stop_building_up_when_the_person_wants_the_boss_dead(level, how):
    raid = RaidScenario.against("Anub'Rekhan", events=True)
    first, second, _ = raid.raiders
    raid.next_turn(of=first)
    mine, boss = first.put("Wazzuli Wildmender"), raid.boss
    second.put("Fury"), second.put("Moko Hunts-at-Dawn")
    table = sit_at(raid, "easy", "here", level, level)
    heard = notices(table)
    if how == "order":
        table.give_order(HOST, "attack", boss.card.id)
    if how == "lead":
        do(table, "attack", mine), do(table, "pick", boss)
    end_turn_and_watch(table)
    assert (now(table, boss).became == 0) == any("Building up" in line for line in heard) == (how == "nothing")


def test_an_order_is_kept_with_the_game_and_lapses_with_its_card():
    raid, first, *_ = in_my_turn("Anub'Rekhan")
    first.put("Fury"), first.put("Moko Hunts-at-Dawn")
    boss, table = raid.boss.card.id, sit_at(raid, "easy", "here", "easy", "easy")
    table.give_order(HOST, "attack", boss)
    table = Table.resume(table.store, table.id)
    assert table.standing_order().card == boss
    play(table, lambda table: table.game.state.cards[boss].became)
    assert table.standing_order() is None


def test_only_a_raider_gives_orders_and_only_ones_that_make_sense():
    raid, first, *_ = in_my_turn("Maexxna")
    for kind, card in (("attack", first.hero.card.id), ("protect", raid.boss.card.id), ("hold", 10**6)):
        with pytest.raises(Refused, match="Teammates can"):
            sit_at(raid, "easy", "here", "easy", "easy").give_order(HOST, kind, card)
    for table in (sit_at(raid, "here", "easy", "easy", "easy"), dealt("duel", "here", "easy")):
        with pytest.raises(Refused, match="Only a raider"):
            table.give_order(HOST, "hold", raid.boss.card.id)

"""When a person is asked, and when the table passes or attacks for them."""

import pytest
from support.seating import GUEST, asked, dealt, do, names, sit_at, step

from wowtcg.tables import HOST, Refused, Stops

VANILLA = "Crazy Igvand"  # 0/6 Protector


def set_stops(table, person, **settings):
    with table.changing() as participants:
        participants.people[person].stops = Stops(**settings)


@pytest.fixture
def armed(duel, me, foe):
    """The foe could play an instant, and I have an ally to play and one to attack with."""
    me.add_resources(3)
    foe.add_resources(1)
    foe.hold("Fire Blast")
    me.put("Fury")
    me.hold("Parvink")
    return duel


@pytest.fixture
def questing(duel, me, foe):
    """The foe could only complete a quest that draws a card."""
    me.add_resources(3)
    me.hold("Parvink")
    me.put("Fury")
    foe.put("Your Fortune Awaits You")
    foe.add_resources(2)
    return duel


def attack_hero(table, scenario):
    me, foe = scenario.players
    table.attack(HOST, table.state, [me.find("Fury").card.id], f"pick:{foe.hero.card.id}")


def test_an_opposing_card_that_could_be_answered_stops(armed):
    table = sit_at(armed)
    do(table, "play")
    assert asked(table) == (1, "priority", "action")
    assert len(table.game.state.chain) == 1


def test_an_attack_that_could_be_answered_stops_once(armed, foe):
    table = sit_at(armed)
    attack_hero(table, armed)
    assert asked(table)[0] == 1
    do(table, "pass")
    assert asked(table) == (0, "priority", "action")
    assert table.game.state.hero(1).damage == 5


def test_lethal_damage_stops_again_at_the_last_moment(armed, foe):
    armed.adjust(foe.hero, damage=26)
    table = sit_at(armed)
    attack_hero(table, armed)
    do(table, "pass")
    assert asked(table) == (1, "priority", "defend")


def test_a_quest_is_no_reason_to_stop_but_for_one_last_call(questing):
    table = sit_at(questing)
    do(table, "play")
    attack_hero(table, questing)
    assert asked(table) == (0, "priority", "action")
    do(table, "pass")
    assert asked(table) == (1, "priority", "end")


def test_the_last_call_can_be_turned_off(questing):
    table = sit_at(questing)
    set_stops(table, GUEST, last_call=False)
    do(table, "pass")
    assert (table.game.turn, *asked(table)) == (2, 1, "priority", "action")


def test_a_muted_card_causes_no_stop_but_can_be_played_in_ones_own_turn(armed):
    table = sit_at(armed)
    set_stops(table, GUEST, muted=["HOA-52"])
    do(table, "play")
    assert "Parvink" in names(table, 0, "party")
    do(table, "pass")
    assert table.game.turn == 2
    assert "play" in [option.verb for option in table.game.decision.options]


def test_passing_until_my_turn_lets_all_go_by_and_then_ends(armed):
    table = sit_at(armed)
    table.pass_until(GUEST, table.state, "my_turn")
    do(table, "play")
    attack_hero(table, armed)
    do(table, "pass")
    assert (table.game.turn, *asked(table)) == (2, 1, "priority", "action")
    assert table.autopilot.attention[1].until is None


def test_passing_until_my_turn_still_stops_for_lethal_damage(armed, foe):
    armed.adjust(foe.hero, damage=26)
    table = sit_at(armed)
    table.pass_until(GUEST, table.state, "my_turn")
    attack_hero(table, armed)
    assert asked(table) == (1, "priority", "defend")


def test_ending_the_turn_twice_over_does_not_end_the_next(armed):
    table = sit_at(armed)
    state = table.state
    table.pass_until(HOST, state, "turn_end")
    with pytest.raises(Refused):
        table.pass_until(HOST, state, "turn_end")
    do(table, "pass")
    assert table.game.turn == 2


def test_full_control_stops_even_with_nothing_to_do_until_it_is_turned_off(duel, me):
    me.hold("Parvink")
    table = sit_at(duel)
    set_stops(table, GUEST, full=True)
    do(table, "place_down")
    assert [option.key for option in table.decision_for(GUEST).options] == ["pass"]
    set_stops(table, GUEST)
    assert asked(table) == (0, "priority", "action")


def test_paying_by_hand_asks_which_resources(armed, me):
    me.add_resources(1)
    table = sit_at(armed)
    set_stops(table, HOST, pays_by_hand=True)
    do(table, "play")
    assert asked(table)[:2] == (0, "payment")


def test_my_own_instant_does_not_stop_my_attack(duel, me):
    me.add_resources(1)
    me.hold("Fire Blast")
    me.put("Fury")
    table = sit_at(duel)
    attack_hero(table, duel)
    assert asked(table) == (0, "priority", "action")
    assert table.game.state.hero(1).damage == 5


def test_a_protector_gives_the_attacker_a_chance_to_answer(duel, me, foe):
    me.add_resources(1)
    me.hold("Fire Blast")
    me.put("Fury")
    guard = foe.put(VANILLA)
    table = sit_at(duel)
    attack_hero(table, duel)
    do(table, "pick", guard)
    assert asked(table) == (0, "priority", "defend")


def line_up(table, attackers, defender):
    table.attack(HOST, table.state, [attacker.card.id for attacker in attackers], f"pick:{defender.card.id}")


def ready(table):
    return [card.id for card in table.game.state.seats[0].party[1:] if not card.exhausted]


def test_many_allies_attack_in_one_gesture(duel, me, foe):
    allies = [me.put("Parvink") for _ in range(3)]
    table = sit_at(duel)
    line_up(table, allies, foe.hero)
    assert table.game.state.hero(1).damage == 6


def test_the_gesture_halts_when_the_defender_is_gone(duel, me, foe):
    allies = [me.put("Parvink") for _ in range(3)]
    victim = foe.put("Parvink", exhausted=True)
    table = sit_at(duel)
    line_up(table, allies, victim)
    assert ready(table) == [allies[1].card.id, allies[2].card.id]


def test_the_gesture_halts_when_someone_protects_but_not_when_they_decline(duel, me, foe):
    allies = [me.put("Parvink") for _ in range(3)]
    guard = foe.put(VANILLA)
    table = sit_at(duel)
    line_up(table, allies, foe.hero)
    do(table, "done")
    do(table, "pick", guard)
    assert ready(table) == [allies[2].card.id]
    assert asked(table) == (0, "priority", "action")


def test_a_gesture_at_what_cannot_be_attacked_is_refused(duel, me):
    ally = me.put("Parvink")
    table = sit_at(duel)
    with pytest.raises(Refused):
        line_up(table, [ally], me.hero)


@pytest.mark.parametrize("players", [("here", "link"), ("easy", "here", "link", "link")])
def test_people_are_asked_at_most_three_times_in_another_players_turn(players):
    table = dealt("duel" if len(players) == 2 else "raid", *players)
    prompts = 0
    while table.phase == "playing" and table.game.turn < 20:
        prompts += table.question() is None and table.game.decision.seat != table.game.state.turn_seat
        step(table)
    people = sum(player != "easy" for player in players)
    assert 0 < prompts / (table.game.turn * people * (1 - 1 / len(players))) <= 3

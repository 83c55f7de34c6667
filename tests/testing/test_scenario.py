import re
from pathlib import Path

import pytest
from support.made_up import body

from wowtcg import powers as p
from wowtcg.testing import Scenario, ScenarioError


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["guard"].zone == "graveyard"


def test_a_prompt_without_an_answer_fails_and_lists_the_options(me):
    with pytest.raises(ScenarioError, match=r"no answer for seat 0's target prompt.*Elendril.*Gorebelly"):
        me.cast("Fire Blast")


def test_an_answer_that_is_not_offered_fails(me):
    with pytest.raises(ScenarioError, match="True does not answer"):
        me.cast("Fire Blast", True)


def test_an_unused_answer_fails(me, foe):
    with pytest.raises(ScenarioError, match="unused answers"):
        me.cast("Fire Blast", foe.hero, foe.hero)


def test_an_illegal_action_fails(me, foe):
    with pytest.raises(ScenarioError, match="can't play"):
        me.play(me.hold("Fury"))
    with pytest.raises(ScenarioError, match="can't attack"):
        me.attack(me.put("Fury"), foe.put("Apprentice Teep"))


@pytest.mark.parametrize(
    ("card", "complaint"), [("Furry", "no card"), ("Fire Blast", "not ongoing"), ("Yoink!", "needs a host")]
)
def test_an_impossible_position_fails(me, card, complaint):
    with pytest.raises(ScenarioError, match=complaint):
        me.put(card)


def test_acting_in_a_finished_game_fails(duel, me, foe):
    blast = me.hold("Fire Blast")
    me.add_resources(1)
    duel.adjust(foe.hero, damage=30)
    with pytest.raises(ScenarioError, match="the game is over"):
        me.play(blast, me.hero)


def test_setting_up_triggers_nothing_and_leaves_no_trace(duel, me):
    me.put("Parvink")
    me.add_resources(2)
    assert (duel.chain, me.hand, duel.game.events(0), duel.game.state.history) == ([], [], [], [])


def test_a_piece_follows_its_card(duel, me):
    fury = me.stack("Fury", "Parvink")
    assert (fury.zone, me.deck[:2]) == ("deck", ["Fury", "Parvink"])
    duel.next_turn(of=me)
    assert fury.zone == "hand"
    me.add_resources(5)
    me.play(fury)
    assert fury.zone == "chain"
    duel.resolve()
    assert fury.zone == "play"


def test_a_card_can_be_given_by_its_key():
    assert Scenario.duel().players[0].put("HOA-212").name == "Parvink"


def test_put_sets_the_count_of_counters_that_a_card_enters_with():
    me, _ = Scenario.duel().players
    charged = body(1, 1, p.as_(p.enters_play(), p.add_counters("charge", 3)))
    assert [me.put(charged, counters=given).counters for given in (None, {"charge": 1}, {"charge": 0})] == [
        {"charge": 3},
        {"charge": 1},
        {},
    ]


def test_place_takes_answers_for_its_cost():
    scenario = Scenario.duel()
    me, _ = scenario.players
    kept, spent = me.put(body()), me.put(body())
    costly = p.quest("Costly", "made-up:costly", powers=[p.cost_to_place(p.destroy(p.choose(p.ALLY & p.YOURS)))])
    me.place(me.hold(costly), spent, face_up=True)
    scenario.resolve()
    assert (kept.zone, spent.zone, me.resources[0].face_down) == ("play", "graveyard", False)


def test_the_loser_of_a_duel_is_out():
    scenario = Scenario.duel()
    me, foe = scenario.players
    scenario.adjust(foe.hero, damage=foe.hero.health)
    assert (me.is_out, foe.is_out) == (False, True)

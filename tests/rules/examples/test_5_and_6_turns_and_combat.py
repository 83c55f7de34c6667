"""The worked examples of CR chapters 5 and 6, and of the glossary."""

import pytest

from wowtcg.testing import DONE, Scenario


def test_501_1b_each_inspire_readies_one_card(duel, me):
    allies = [me.put(name, exhausted=True) for name in ("Vindicator Kaldel", "Vindicator Kaldel", "Brigg")]
    duel.next_turn(allies[2], allies[0])
    assert [ally.exhausted for ally in allies] == [False, True, False]


@pytest.mark.parametrize(("exhausted", "answers", "left"), [(True, ["Blueleaf Tubers"], 2), (False, [], 1)])
def test_501_1b_only_an_exhausted_card_is_inspired_and_only_once(duel, me, exhausted, answers, left):
    me.put("Marksman Glous")
    me.put("Marksman Glous")
    quest = me.put("Blueleaf Tubers", exhausted=exhausted)
    me.add_resources(2)
    duel.next_turn(*answers)
    me.use(quest)
    assert me.funds == left


def test_501_1b_any_of_several_inspires_may_be_declined(duel, me):
    orelis = me.put("Exarch Orelis", exhausted=True)
    me.add_resources(6)
    for piece in (me.hero, *me.resources):
        duel.adjust(piece, exhausted=True)
    duel.next_turn(orelis, DONE, me.resources[0])
    assert (orelis.exhausted, me.hero.exhausted, me.funds) == (False, True, 1)


def test_601_2d_either_of_two_demanded_defenders_will_do():
    table = Scenario.table(["Graccus", "Gorebelly", "Warrax"], [0, 1, 1], rules="tournament")
    opponent, me, friend = table.players
    sarmoth, bystander = me.put("Sarmoth"), friend.put("Brigg")
    friend.cast("Mocking Blow", opponent.hero)
    defenders = (sarmoth, friend.hero, me.hero, bystander)
    assert [opponent.can_attack(opponent.hero, defender) for defender in defenders] == [True, True, False, False]
    assert not opponent.can_pass()


def test_602_3_the_defending_players_trigger_resolves_first(duel, me, foe):
    saurfang, baranka = me.put("High Overlord Saurfang"), foe.put("Grunt Baranka")
    me.attack(saurfang, baranka)
    duel.advance("defend")
    assert duel.chain == ["High Overlord Saurfang", "Grunt Baranka"]
    duel.resolve_top()
    assert (saurfang.zone, baranka.zone) == ("graveyard", "graveyard")


@pytest.mark.parametrize(("resources", "answers", "spared"), [(3, [True], True), (3, [False], False), (2, [], False)])
def test_glossary_unless_leaves_the_choice_to_whoever_can_pay(duel, me, foe, resources, answers, spared):
    ally = foe.put("Brigg")
    me.put("Crippling Poison", on=ally)
    foe.add_resources(resources)
    duel.next_turn(*answers)
    assert (ally.exhausted, foe.funds) == (not spared, 0 if spared else resources)

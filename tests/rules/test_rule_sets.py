"""Where `rulebook` and `tournament` differ in play. Their other two differences concern raids."""

import pytest
from support.made_up import blade, body, spell

from wowtcg import powers as p
from wowtcg.testing import Scenario


@pytest.mark.parametrize(("rules", "zone"), [("rulebook", "play"), ("tournament", "graveyard")])
@pytest.mark.parametrize("sweep", [p.destroy(p.ALLY), p.deal(1, p.FIRE, p.CHARACTER)], ids=["destroy", "damage"])
def test_totems_and_effects_on_each_ally(rules, zone, sweep):
    me, foe = Scenario.duel(rules=rules).players
    totem = foe.put("Searing Totem")
    me.cast(spell(sweep))
    assert totem.zone == zone


@pytest.mark.parametrize(("rules", "atk"), [("rulebook", 1), ("tournament", 3)])
def test_totems_and_counting_allies(rules, atk):
    me, _ = Scenario.duel(rules=rules).players
    for card in (body(), body(), "Searing Totem"):
        me.put(card)
    assert me.put("Kailis Truearc").atk == atk


def test_rulebook_an_attacker_strikes_after_the_protect_point():
    duel = Scenario.duel(rules="rulebook")
    me, foe = duel.players
    kris, guard = me.put("Scarlet Kris"), foe.put("Scout Omerrta")
    me.attack(me.hero, foe.hero)
    duel.advance("attack")
    assert me.hero.atk == 0
    duel.advance("defend", guard, kris)
    assert me.hero.atk == 1


def test_tournament_an_attacker_strikes_as_it_attacks():
    duel = Scenario.duel(rules="tournament")
    me, foe = duel.players
    kris, guard = me.put("Scarlet Kris"), foe.put("Scout Omerrta")
    me.attack(me.hero, foe.hero)
    duel.advance("attack", kris)
    assert me.hero.atk == 1
    duel.resolve(guard)
    assert guard.zone == "graveyard"


def test_tournament_a_weapons_stealth_is_in_time_for_the_protect_point():
    me, foe = Scenario.duel(rules="tournament").players
    foe.put("Scout Omerrta")
    me.fight(me.hero, foe.hero, me.put(blade(2, p.STEALTH)))
    assert foe.hero.damage == 2


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_inspire_in_a_friends_ready_step(rules):
    table = Scenario.table(["Elendril", "Elendril", "Gorebelly"], [0, 0, 1], rules=rules)
    kaldel = table.players[0].put("Vindicator Kaldel", exhausted=True)
    if rules == "rulebook":
        table.next_turn()
        assert kaldel.exhausted
    table.next_turn(kaldel)
    assert not kaldel.exhausted

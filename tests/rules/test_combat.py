"""Proposals, the two windows and removal from combat (CR 600 to 603)."""

import pytest
from support.made_up import BOUNCE, body, give, spell

from wowtcg import powers as p
from wowtcg.testing import Scenario


@pytest.mark.parametrize("answer", [BOUNCE, give(p.ELUSIVE)], ids=["gone", "elusive"])
def test_a_proposal_that_fails_its_recheck_leaves_the_attacker_ready(me, foe, answer):
    fury, wall = me.put("Fury"), foe.put(body(0, 9))
    me.attack(fury, wall)
    foe.cast(answer, wall)
    assert (fury.exhausted, wall.damage, me.can_attack(fury)) == (False, 0, True)  # 601.3


def test_a_defender_that_leaves_later_costs_the_attack(duel, me, foe):
    fury, wall = me.put("Fury"), foe.put(body(0, 9))
    foe.put("Scout Omerrta")
    me.attack(fury, wall)
    duel.advance("attack")
    foe.cast(BOUNCE, wall)
    duel.resolve()  # nobody may protect
    assert (fury.exhausted, foe.hero.damage, duel.step) == (True, 0, "action")  # 602.2, 603.1b


@pytest.mark.parametrize(
    "change", [p.ready(p.ALLY), p.this_turn(p.ALLY, p.CANT_ATTACK), p.this_turn(p.HERO, p.ELUSIVE)]
)
def test_legality_is_not_checked_once_the_attack_is_made(duel, me, foe, change):
    me.attack(me.put("Fury"), foe.hero)
    duel.advance("attack")
    foe.cast(spell(change))
    duel.resolve()
    assert foe.hero.damage == 5


def test_an_attacker_removed_from_combat_deals_and_takes_nothing(duel, me, foe):
    fury, brute = me.put("Fury"), foe.put(body(9, 9))
    me.attack(fury, brute)
    duel.advance("defend")
    foe.cast("Frost Trap")
    duel.resolve()
    assert (fury.damage, brute.damage, fury.exhausted) == (0, 0, True)  # 602.4


def test_an_attacker_that_changes_sides_leaves_combat(duel, me, foe):
    fury = me.put("Fury")
    me.attack(fury, foe.hero)
    duel.advance("attack")
    foe.cast("Brainwash")
    duel.resolve()
    assert (fury.controller, foe.hero.damage) == (foe.seat, 0)  # 602.4


def test_attacking_starts_in_the_first_window_and_defending_in_the_second(duel, me, foe):
    attacker = me.put(body(1, 9, p.has(p.THIS, p.stats(1), while_=p.is_(p.THIS, p.ATTACKING))))
    defender = foe.put(body(1, 9, p.has(p.THIS, p.stats(1), while_=p.is_(p.THIS, p.DEFENDING))))
    me.attack(attacker, defender)
    seen = [(attacker.atk, defender.atk)]
    for step in ("attack", "defend", "action"):
        duel.advance(step)
        seen.append((attacker.atk, defender.atk))
    assert seen == [(1, 1), (2, 1), (2, 2), (1, 1)]


def test_a_character_that_must_attack_holds_up_the_turn(me, foe):
    fury = me.put("Fury")
    foe.cast(give(p.MUST_ATTACK))
    assert not me.can_pass()  # 600.2
    me.fight(fury, foe.hero)
    assert me.can_pass()


def test_an_attack_cost_is_paid_on_proposing(me, foe):
    foe.put("Winter's Grasp")
    me.add_resources(1)
    me.attack(me.put("Fury"), foe.hero)
    assert me.funds == 0  # 600.3


def test_a_friend_may_protect():
    table = Scenario.table(["Gorebelly", "Elendril", "Elendril"], [0, 1, 1])
    foe, me, friend = table.players
    guard = friend.put("Donna Calister")
    foe.fight(foe.put("Fury"), me.hero, guard)
    assert (me.hero.damage, guard.damage) == (0, 5)  # 602.2


def test_combat_damage_triggers_wait_until_the_dead_are_gone(duel, me, foe):
    zylah, claw = me.put("Zy'lah Manslayer"), foe.put("Bloodclaw")
    me.attack(zylah, claw)
    duel.advance("action")
    assert (claw.zone, duel.chain) == ("graveyard", ["Zy'lah Manslayer"])  # 603.2
    duel.resolve()
    assert me.can_attack(zylah)

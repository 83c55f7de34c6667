"""The worked examples of CR chapter 4 on damage, wielding, healing and packets."""

import pytest
from support.made_up import aura, body, for_your_hero

from wowtcg import powers as p
from wowtcg.testing import Scenario


def packets(scenario, event="damaged"):
    return [entry for entry in scenario.game.events(0) if entry["event"] == event]


def test_405_3_damage_that_is_put_stops_at_fatal_and_cannot_be_prevented(duel, me):
    barnathrum = me.put("Barnathrum, Lord of Pain", damage=3)
    warded = me.put(body(1, 9, p.prevent()), damage=2)
    me.add_resources(1)
    me.use(barnathrum)
    duel.resolve()
    assert [entry["amount"] for entry in packets(duel, "damage_put")] == [1, 2]
    assert (barnathrum.zone, warded.damage) == ("graveyard", 4)


def test_405_4_each_character_gets_a_packet_of_its_own(duel, me, foe):
    foe.put("Kor Cindervein")
    foe.put("Brigg")
    me.cast("Frost Nova")
    assert [(entry["amount"], entry["damage_types"]) for entry in packets(duel)] == [(1, ["Frost"])] * 3


def test_405_4_so_much_for_each_is_one_packet(duel, me, foe):
    me.put("Vexra Darkfall")
    foe.hold(*["Fury"] * 5)
    me.cast("Vanquish", foe.hero)
    assert [(entry["amount"], entry["damage_types"]) for entry in packets(duel)] == [(5, ["Arcane"])]


@pytest.mark.parametrize("given_up", ["Deathbringer", "Sword of Zeal", "Trance Stone"])
def test_406_2a_dual_wield_has_two_hands_and_no_third(me, given_up):
    me.put("Dual Wield")
    me.put("Deathbringer")
    me.cast("Sword of Zeal")
    assert me.graveyard == []
    me.cast("Trance Stone", given_up)
    assert me.graveyard == [given_up]


def test_406_6_combat_damage_is_dealt_with_both_weapons(duel, me, foe):
    me.put("Dual Wield")
    axe, sword = me.put("Deathbringer"), me.put("Sword of Zeal")
    me.add_resources(4)
    me.fight(me.hero, foe.put(body(0, 9)), axe, sword, me, True)
    assert (foe.hero.damage, me.funds) == (4, 4)


def test_407_1_healing_beyond_the_damage_is_wasted(duel, me, foe):
    ally = foe.put(body(1, 5), damage=1)
    me.add_resources(3)
    foe.add_resources(1)
    me.play(me.hold("Lightning Bolt"), ally)
    foe.play(foe.hold("Flash Heal"), ally)
    duel.resolve()
    assert (ally.zone, ally.damage) == ("play", 4)


def test_407_2_each_packet_of_healing_is_replaced_but_none_of_0_exists():
    table = Scenario.table(["Boris Brightbeard", "Gorebelly", "Warrax"], [0, 1, 0], rules="tournament")
    me, _, friend = table.players
    me.put("Hide of the Wild")
    table.adjust(me.hero, damage=20)
    table.adjust(friend.hero, damage=20)
    me.cast("Shelter the Flock")
    assert (me.hero.damage, friend.hero.damage) == (8, 8)
    me.use(me.hero, me.hero)
    table.resolve()
    assert (me.hero.face_down, me.hero.damage) == (True, 8)


def test_407_3_an_undamaged_character_is_not_healed(duel, me, foe):
    ally = foe.put(body(1, 4))
    me.add_resources(3)
    foe.add_resources(1)
    me.play(me.hold("Lightning Bolt"), ally)
    foe.play(foe.hold("Flash Heal"), ally)
    duel.resolve()
    assert (ally.zone, packets(duel, "healed")) == ("graveyard", [])


def test_408_2c_an_abilitys_packets_come_from_your_hero(duel, me, foe):
    foe.put("Kor Cindervein")
    foe.put("Brigg")
    me.cast("Frost Nova")
    assert [(entry["other"]["id"], entry["other"]["seat"]) for entry in packets(duel)] == [(me.hero.card.id, 0)] * 3


def test_408_3c_a_packet_is_unpreventable_as_a_whole(me, foe):
    me.put(aura(p.has(p.YOUR_HERO, p.stats(1), while_=p.is_(p.YOUR_HERO, p.ATTACKING))))  # for a ring of a later set
    foe.put("Golem Skull Helm")
    me.add_resources(2)
    me.fight(me.hero, foe.hero, me.put("Annihilator"))
    assert foe.hero.damage == 4


def test_408_3d_whatever_is_left_of_a_packet_is_dealt_with_the_weapon():
    duel = Scenario.duel("Gorebelly", "Graccus", rules="tournament")
    me, foe = duel.players
    me.put(for_your_hero(p.stats(2)))
    blade, ally = me.put("Thrash Blade"), foe.put(body(0, 9))
    me.add_resources(2)
    foe.add_resources(3)
    me.attack(me.hero, ally)
    duel.advance("defend", blade)
    foe.use(foe.hero, ally)
    duel.resolve()
    assert (ally.damage, blade.exhausted, me.hero.exhausted) == (1, False, False)


def test_408_3d_two_weapons_deal_one_packet(me, foe):
    me.put("Dual Wield")
    me.put("Blade Flurry")
    hammers = [me.put("Viking Warhammer") for _ in range(2)]
    me.add_resources(2)
    me.fight(me.hero, foe.put(body(0, 9)), *hammers, foe.hero, True)
    assert foe.hero.damage == 2


def test_408_3d_an_abilitys_packets_are_dealt_with_it(me, foe):
    allies = [foe.put(body(1, 9)) for _ in range(2)]
    me.put("Chromatic Cloak")
    me.cast("Frost Nova")
    assert [character.damage for character in (foe.hero, *allies)] == [2, 2, 2]


def test_410_6a_checks_come_in_waves(duel, me, foe):
    guards = [foe.put("Ironforge Guards") for _ in range(3)]
    deaths = [guard.card.id for guard in guards[::-1]]
    me.cast("Chain Lightning", *guards[::-1])
    assert [entry["card"]["id"] for entry in packets(duel, "destroyed")] == deaths

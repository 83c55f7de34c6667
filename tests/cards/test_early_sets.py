"""Cards from Heroes of Azeroth to Magtheridon's Lair whose meaning is easy to get wrong."""

import pytest

from wowtcg.testing import DONE, Scenario


@pytest.fixture
def scenario():
    return Scenario.duel()


def test_eviscerate_adds_two_to_the_combos_removed(scenario):
    me, foe = scenario.players
    me.bury("Mutilate")
    me.cast("Eviscerate", 1, foe.hero)
    assert (foe.hero.damage, me.removed) == (3, ["Mutilate"])


def test_last_stand_is_lost_with_one_card_in_hand(scenario):
    me, _ = scenario.players
    stand = me.put("Last Stand")
    me.hold("Fury")
    scenario.next_turn(of=me)
    assert stand.zone == "graveyard"
    assert "Fury" in me.hand


def test_holy_fire_burns_only_on_its_controllers_turns(scenario):
    me, foe = scenario.players
    me.put("Holy Fire", on=foe.hero)
    scenario.next_turn(of=foe)
    assert foe.hero.damage == 0
    scenario.next_turn(of=me)
    assert foe.hero.damage == 1


def test_rexxar_is_helped_only_by_his_own_misha(scenario):
    me, _ = scenario.players
    printed = scenario.players[1].put("Rexxar").atk
    rexxar = me.cast("Rexxar")
    assert rexxar.atk == printed + 3
    me.cast("Vanquish", me.find("Misha"))
    assert rexxar.atk == printed


def test_ripper_adds_the_atk_that_it_had(scenario):
    me, _ = scenario.players
    ripper = me.put("Ripper")
    printed = ripper.atk
    me.add_resources(6)
    for _ in range(2):
        me.use(ripper)
        scenario.resolve()
    assert ripper.atk == printed * 4


def test_wondervolt_gives_allies_the_chosen_type(scenario):
    me, foe = scenario.players
    fury = foe.put("Fury")
    me.cast("FWV-2", "Murloc")
    assert fury.has_tag("Murloc")


def test_a_mechanical_dragonling_is_mechanical(scenario):
    me, _ = scenario.players
    me.cast("Mya, Dragonling Wrangler")
    assert me.find("Mechanical Dragonling").has_tag("Mechanical")


@pytest.mark.parametrize("protected", [False, True])
def test_revenge_is_only_for_an_ally_that_reached_the_hero(scenario, protected):
    me, foe = scenario.players
    harmless = me.put("Robotic Homing Chicken")
    guard = foe.put("Scout Omerrta")
    me.put("A'dal")
    revenge = foe.hold("Revenge")
    foe.add_resources(5)
    me.fight(harmless, foe.hero, guard if protected else DONE)
    assert foe.can_target(revenge, harmless) is not protected


def test_adal_shields_totems(scenario):
    me, foe = scenario.players
    totem = foe.put("Grace of Air Totem")
    foe.put("A'dal")
    me.cast("Fire Blast", totem)
    assert (totem.zone, totem.damage) == ("play", 0)


def test_sacred_purification_draws_for_freeing_a_friend(scenario):
    me, foe = scenario.players
    sting = foe.put("Serpent Sting", on=me.hero)
    me.cast("Sacred Purification")
    assert (sting.zone, len(me.hand)) == ("graveyard", 1)


def test_jubilee_draws_when_a_completed_quest_reveals_her(scenario):
    me, _ = scenario.players
    me.stack("Jubilee Arcspark")
    quest = me.put("Kibler's Exotic Pets")
    me.add_resources(2)
    me.use(quest)
    scenario.resolve()
    assert me.hand == ["Jubilee Arcspark", "Krol Blade"]


def test_the_greatsword_of_horrid_dreams_stops_powers_of_entering(scenario):
    me, foe = scenario.players
    foe.put("Greatsword of Horrid Dreams")
    me.cast("Mya, Dragonling Wrangler")
    manthos = me.cast("Manthos the Recently Sewn")
    assert (len(me.party), manthos.damage) == (2, 0)

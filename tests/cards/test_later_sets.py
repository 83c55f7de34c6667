"""Cards from Servants of the Betrayer to the Naxxramas treasures whose meaning is easy to get wrong."""

import pytest

from wowtcg.cards.pool import POOL
from wowtcg.cards.restrictions import restriction
from wowtcg.testing import Scenario


@pytest.fixture
def scenario():
    return Scenario.duel()


def test_find_weakness_counts_the_combos_spent(scenario):
    me, foe = scenario.players
    me.put("Find Weakness")
    me.bury("Mutilate")
    me.cast("Cut to the Chase", 1, foe.hero)
    assert foe.hero.damage == 1


def test_find_weakness_ignores_the_allies_spent_on_gut_shot(scenario):
    me, foe = scenario.players
    me.put("Find Weakness")
    me.bury("Fury")
    me.cast("Gut Shot", 1, foe.hero)
    assert foe.hero.damage == 3


def test_avenging_wrath_adds_the_atk_that_the_hero_had():
    scenario = Scenario.duel("Emmi Sprinklestrike")
    me, _ = scenario.players
    me.add_resources(5)
    me.use(me.hero)
    scenario.resolve(True)
    me.cast("Avenging Wrath")
    assert me.hero.atk == 2
    me.add_resources(5)
    me.use(me.hero)
    scenario.resolve(True)
    assert me.hero.atk == 1


def test_totemic_recovery_makes_do_with_the_totems_that_there_are(scenario):
    me, _ = scenario.players
    totems = [me.bury("Searing Totem"), me.bury("Healing Stream Totem")]
    me.cast("Totemic Recovery")
    assert [totem.zone for totem in totems] == ["play", "play"]


def test_delusions_of_grandeur_takes_one_of_each(scenario):
    me, foe = scenario.players
    foe.put("Fury")
    foe.put("Krol Blade")
    me.cast("Delusions of Grandeur")
    assert sorted(foe.hand) == ["Fury", "Krol Blade"]


def test_blessing_of_trials_grows_as_it_prevents(scenario):
    me, foe = scenario.players
    fury = me.put("Fury")
    printed = fury.atk
    me.cast("Blessing of Trials")
    foe.cast("Fire Blast", fury)
    assert (fury.damage, fury.atk) == (0, printed + 2)
    foe.cast("Fire Blast", fury)
    assert fury.damage == 2


def test_the_oath_goes_with_the_oathkeeper(scenario):
    me, foe = scenario.players
    blade = me.cast("The Oathkeeper", 0)
    blast = me.hold("Fire Blast")
    me.add_resources(1)
    assert not me.can_play(blast)
    scenario.next_turn(of=foe)
    foe.cast("Crushing Blow")
    assert blade.zone == "graveyard"
    scenario.next_turn(of=me)
    assert me.can_play(blast)


def test_burgle_on_an_opponents_turn_lasts_through_yours(scenario):
    me, foe = scenario.players
    fury = foe.put("Fury")
    scenario.next_turn(of=foe)
    me.cast("Burgle", fury)
    scenario.next_turn(of=me)
    assert fury.controller == me.seat
    scenario.next_turn(of=foe)
    assert fury.controller == foe.seat


def test_suffocating_grip_deals_the_allys_cost(scenario):
    me, foe = scenario.players
    scenario.next_turn(of=foe)
    foe.add_resources(3)
    foe.play(foe.hold("Parvink"))
    me.cast("Suffocating Grip")
    assert (foe.graveyard, foe.hero.damage) == (["Parvink"], 3)


def test_last_laugh_comes_back_as_your_turn_starts(scenario):
    me, foe = scenario.players
    axe = me.cast("Last Laugh")
    scenario.next_turn(of=foe)
    assert axe.controller == foe.seat
    scenario.next_turn(of=me)
    assert axe.controller == me.seat


def test_randolphe_counts_damage_dealt_later():
    scenario = Scenario.duel("Randolphe Mortimer")
    me, foe = scenario.players
    fury = foe.put("Fury")
    printed = fury.atk
    me.add_resources(3)
    me.use(me.hero)
    scenario.resolve()
    me.cast("Fire Blast", fury)
    assert fury.atk == printed - 2


def test_sandbox_tiger_counts_loot_cards(scenario):
    me, _ = scenario.players
    tiger = me.put("Sandbox Tiger")
    alone = tiger.atk
    me.put("Fury")
    me.put("King Mukla")
    assert tiger.atk == alone + 1


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_trophy_gatherer_strikes_big_allies_for_nothing(rules):
    me, foe = Scenario.duel(rules=rules).players
    bow = me.put("Trophy Gatherer")
    fury = foe.put("Fury")
    me.fight(me.hero, fury, bow)
    assert fury.zone == "graveyard"


def test_shadow_ward_returns_what_it_prevents(scenario):
    me, foe = scenario.players
    scenario.next_turn(of=foe)
    me.cast("Shadow Ward")
    foe.cast("Shadow Bolt", me.hero, foe.hero, True)
    assert (me.hero.damage, foe.hero.damage) == (0, 3)


def test_kalithresh_drinks_his_distiller(scenario):
    me, _ = scenario.players
    warlord = me.put("Warlord Kalithresh")
    printed = warlord.atk
    scenario.next_turn(of=me)
    assert warlord.atk == printed + 5


def test_azure_shield_caps_every_packet(scenario):
    me, foe = scenario.players
    foe.put("Azure-Shield of Coldarra", exhausted=True)
    me.fight(me.put("Fury"), foe.hero)
    assert foe.hero.damage == 3


def test_treebole_spares_an_ally_of_every_player(scenario):
    me, foe = scenario.players
    treebole = me.put("Treebole")
    me.put("Parvink")
    fury = foe.put("Fury")
    foe.put("Parvink")
    scenario.next_turn(of=foe)
    scenario.next_turn(treebole, fury, of=me)
    assert (me.party, foe.party) == (["Treebole"], ["Fury"])


def test_torn_web_wrapping_returns_an_ability_to_hand(scenario):
    me, _ = scenario.players
    web = me.put("Torn Web Wrapping")
    me.place(me.hold("Fire Blast"))
    scenario.resolve()
    me.use(web)
    scenario.resolve()
    assert me.hand == ["Fire Blast"]


def test_obliveron_may_have_traitor_cards():
    assert restriction(POOL.definition("HFI-23"), POOL.definition("SOB-93")) == ""


def test_two_totems_are_not_of_different_types():
    scenario = Scenario.duel(rules="tournament")
    me, _ = scenario.players
    cipher = me.put("The Cipher of Damnation")
    me.add_resources(3)
    me.stack("Searing Totem", "Healing Stream Totem")
    me.use(cipher)
    scenario.resolve()
    assert me.hand == []


def test_unpreventable_damage_leaves_blessing_of_trials_unspent(scenario):
    me, foe = scenario.players
    fury = me.put("Fury")
    me.cast("Blessing of Trials")
    foe.cast("The Rewards of Faith", fury, foe.hero)
    foe.cast("Fire Blast", fury)
    assert fury.damage == 1

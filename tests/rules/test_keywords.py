"""The rulebook's keywords. The two that concern deck building are in test_base_game.py."""

import pytest
from support.made_up import BOUNCE, body, bolt, give, spell

from wowtcg import powers as p
from wowtcg.testing import DONE, Scenario


def test_arcane_torrent_takes_powers_away_and_lets_none_be_gained_this_turn(duel, me, foe):
    guard = foe.put("Scout Omerrta")
    canissa = me.cast("Canissa the Shadow", guard)
    me.cast(give(p.ELUSIVE), guard)
    assert guard.keywords == []
    assert me.can_attack(me.hero, guard)
    duel.next_turn()
    assert (guard.keywords, canissa.zone) == (["Protector"], "play")


def test_berserking_adds_atk_for_each_damage(me):
    zimo = me.put("Zi'mo")
    assert zimo.atk == 4
    me.cast("Fire Blast", zimo)
    assert zimo.atk == 6


def test_berserking_does_not_count_the_damage_of_the_same_combat(me, foe):
    wall = foe.put(body(2, 9))
    me.fight(me.put("Zi'mo"), wall)
    assert wall.damage == 4


@pytest.mark.parametrize(("name", "cost"), [("Parvink", 2), ("Apprentice Teep", 1), ("Kulvo Jadefist", 3)])
def test_diplomacy_takes_one_off_its_allies_but_never_below_one(me, name, cost):
    me.put("Envoy Aiden LeNoir")
    me.add_resources(5)
    me.play(me.hold(name))
    assert me.funds == 5 - cost


def test_elusive_cannot_be_the_defender_but_can_be_targeted(me, foe):
    teep = foe.put("Apprentice Teep")
    assert not me.can_attack(me.put("Fury"), teep)
    me.cast("Fire Blast", teep)
    assert teep.zone == "graveyard"


@pytest.mark.parametrize(("escapes", "zone"), [(True, "hand"), (False, "graveyard")])
def test_escape_artist_may_go_home_when_an_opponent_targets_it(me, foe, escapes, zone):
    skaduzzle = foe.put("Skaduzzle")
    me.cast("Vanquish", escapes)
    assert skaduzzle.zone == zone


def test_escape_artist_ignores_its_own_side(me):
    skaduzzle = me.put("Skaduzzle")
    me.cast("Fire Blast", skaduzzle)
    assert skaduzzle.damage == 2


def test_ferocity_attacks_on_the_turn_it_arrives(me, foe):
    me.fight(me.cast("Fury"), foe.hero)
    assert foe.hero.damage == 5


def test_find_treasure_may_draw_and_then_discards(me):
    me.hold("Fury")
    me.cast("Darok Steelstrike", False)
    assert (me.hand, me.graveyard) == (["Fury"], [])
    me.cast("Darok Steelstrike", True, "Fury")
    assert (me.hand, me.graveyard) == (["Krol Blade"], ["Fury"])


def test_hardiness_prevents_one_of_each_packet(me):
    rorga = me.put("Rorga Trueshot")
    me.cast("Fire Blast", rorga)
    me.cast("Fire Blast", rorga)
    me.cast(bolt(1), rorga)
    assert rorga.damage == 2


def test_instant_is_playable_whenever_you_have_priority_and_can_pay(duel, me, foe):
    foe.hold("Fire Blast", "Shadow Bolt")
    assert not foe.can_play("Fire Blast")
    foe.add_resources(3)
    me.attack(me.put("Bloodclaw"), foe.hero)
    duel.advance("defend")
    assert not foe.can_play("Shadow Bolt")
    foe.play("Fire Blast", "Bloodclaw")
    duel.resolve()
    assert (me.graveyard, foe.hero.damage) == (["Bloodclaw"], 0)


def test_inspire_readies_one_in_an_opponents_ready_step(duel, me):
    kaldel, fury = me.put("Vindicator Kaldel", exhausted=True), me.put("Fury", exhausted=True)
    duel.adjust(me.hero, exhausted=True)
    duel.advance("ready", fury)
    assert (fury.exhausted, kaldel.exhausted, me.hero.exhausted, duel.chain) == (False, True, True, [])


def test_inspiring_presence_adds_one_to_non_combat_damage_only(me, foe):
    me.put("Elder Achillia")
    me.cast("Fire Blast", foe.hero)
    me.cast("Taz'dingo", foe.hero)
    assert foe.hero.damage == 3 + 2
    me.fight(me.put("Fury"), foe.hero)
    foe.cast("Fire Blast", me.hero)
    assert (foe.hero.damage, me.hero.damage) == (10, 2)


def test_long_range_spares_an_attacker_but_not_a_defender(duel, me, foe):
    guruvan, brute = me.put("Guruvan"), foe.put(body(5, 9))
    me.fight(guruvan, brute)
    assert (guruvan.damage, brute.damage) == (0, 3)
    duel.next_turn()
    foe.fight(brute, guruvan)
    assert guruvan.zone == "graveyard"


def test_ongoing_stays_in_play_attached_or_not(me):
    hawk, shield = me.cast("Aspect of the Hawk"), me.cast("Power Word: Shield", me.hero)
    assert (hawk.zone, hawk.host, shield.zone, shield.host) == ("play", None, "play", me.hero)
    assert me.cast("Heroic Strike").zone == "graveyard"


def test_protector_exhausts_to_defend_in_a_friends_place(me, foe):
    wall, guard = foe.put(body(0, 9)), foe.put("Guardian Steppestrider")
    me.fight(me.put("Brigg"), wall, guard)
    assert (wall.damage, guard.damage, guard.exhausted) == (0, 1, True)
    me.fight(me.put("Fury"), wall)
    assert wall.damage == 5


def test_resistance_prevents_all_damage_of_its_type(me):
    harnum = me.put("Harnum Firebelly")
    me.cast(bolt(9, p.FROST), harnum)
    me.cast(bolt(9, p.FROST | p.FIRE), harnum)
    me.cast(bolt(1, p.FIRE), harnum)
    assert harnum.damage == 1


def test_stealth_lets_nobody_protect(me, foe):
    foe.put("Scout Omerrta")
    me.fight(me.put("Phase Hound"), foe.hero)
    assert foe.hero.damage == 5


def test_sabotage_has_its_effect_instead_of_damage(me, foe):
    quest, lashan = foe.put("In Dreams"), me.put("Magister Lashan")
    assert not me.can_attack(me.put("Fury"), quest, sabotage=True)
    assert not me.can_attack(lashan, me.put("In Dreams"), sabotage=True)
    me.fight(lashan, quest, sabotage=True)
    assert (quest.zone, lashan.exhausted, foe.hero.damage) == ("graveyard", True, 0)


def test_sabotage_becomes_an_ordinary_combat_if_someone_protects(me, foe):
    quest, guard = foe.put("In Dreams"), foe.put(body(0, 9, p.PROTECTOR))
    me.fight(me.put("Magister Lashan"), quest, guard, sabotage=True)
    assert (quest.zone, guard.damage) == ("play", 3)


def test_sabotage_of_a_zone(me, foe):
    spy = me.put(body(2, 2, p.sabotage(p.HAND), p.when(p.sabotages(), p.by(p.THE_OTHER, p.discard(1)))))
    foe.hold("Fury")
    me.fight(spy, foe, sabotage=True)
    assert (foe.graveyard, foe.hero.damage) == (["Fury"], 0)


@pytest.mark.parametrize("exhausted", [False, True])
def test_shadowmeld_hides_it_while_ready(me, foe, exhausted):
    cymbre = foe.put("Cymbre Shadowdrifter", exhausted=exhausted)
    assert me.can_attack(me.hero, cymbre) == me.can_target(me.hold(bolt(1)), cymbre) == exhausted


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_totem_never_attacks_but_can_be_attacked_and_targeted(rules):
    me, foe = Scenario.duel(rules=rules).players
    assert not me.can_attack(me.put("Earth Elemental Totem"))
    fire, earth = foe.put("Searing Totem"), foe.put("Earth Elemental Totem")
    me.cast("Vanquish", fire)
    me.fight(me.put("Brigg"), earth)
    assert foe.graveyard == ["Searing Totem", "Earth Elemental Totem"]


def test_totem_one_of_each_element(me):
    old = me.put("Searing Totem")
    me.put("Earth Elemental Totem")
    me.cast("Searing Totem", old)
    assert (old.zone, sorted(me.party)) == ("graveyard", ["Earth Elemental Totem", "Searing Totem"])


def test_trap_is_paid_by_exhausting_your_defending_hero(duel, me, foe):
    trap = foe.hold("Frost Trap")
    me.attack(me.put("Fury"), foe.hero)
    duel.advance("attack")
    assert not foe.can_play(trap, way=1)
    duel.advance("defend")
    foe.play(trap, way=1)
    duel.resolve()
    assert (foe.hero.exhausted, foe.hero.damage) == (True, 0)


def test_untargetable_is_no_target_for_anyone_but_is_hit_by_the_rest(me, foe):
    mine, theirs = me.put("Apprentice Merry"), foe.put("Apprentice Merry")
    blast = me.hold(bolt(1))
    assert (me.can_target(blast, mine), me.can_target(blast, theirs)) == (False, False)
    assert me.can_attack(mine, theirs)
    me.cast(spell(p.destroy(p.ALLY)))
    assert (mine.zone, theirs.zone) == ("graveyard", "graveyard")


def test_unique_allows_one_of_the_name_for_each_player(me, foe):
    theirs, old = foe.put("High Overlord Saurfang"), me.put("High Overlord Saurfang")
    new = me.cast("High Overlord Saurfang", old)
    assert (theirs.zone, old.zone, new.zone) == ("play", "graveyard", "play")


def test_war_stomp_may_exhaust_an_opponent_on_attack_and_on_defence(duel, me, foe):
    stomper, guard = me.put("Darbun Steppeheart"), foe.put("Scout Omerrta")
    me.fight(stomper, foe.hero, guard, True)
    assert (guard.exhausted, foe.hero.damage) == (True, 2)
    duel.next_turn()
    foe.fight(guard, stomper, foe.hero, True)
    assert foe.hero.exhausted


@pytest.mark.parametrize("card", ["Vanquish", "Shred Soul", BOUNCE], ids=str)
def test_will_of_the_forsaken_keeps_it_in_play(me, foe, card):
    voran = foe.put("Nathaniel Voran")
    me.cast(card)
    assert voran.zone == "play"


@pytest.mark.parametrize("harm", [p.deal(3, p.FIRE, p.ALLY), p.this_turn(p.ALLY, p.stats(health=-3))])
def test_will_of_the_forsaken_yields_to_fatal_damage_or_no_health(me, foe, harm):
    voran = foe.put("Nathaniel Voran")
    me.cast(spell(harm))
    assert voran.zone == "graveyard"


def test_will_of_the_forsaken_lets_an_effect_move_it_once_it_is_fatally_damaged(me, foe):
    voran = foe.put("Nathaniel Voran")
    me.cast(spell(p.deal(3, p.FIRE, p.target(p.ALLY)), p.remove_from_game(p.TARGET)))
    assert voran.zone == "removed"


def test_only_one_protector_protects_in_a_combat(me, foe):
    first, second = foe.put("Scout Omerrta"), foe.put("Guardian Steelhorn")
    me.fight(me.put("Fury"), foe.hero, first)
    assert (first.zone, second.exhausted) == ("graveyard", False)
    me.fight(me.put("Brigg"), foe.hero, DONE)
    assert foe.hero.damage == 1

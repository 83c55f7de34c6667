"""Dealing, dividing, redirecting, preventing and healing damage."""

import pytest
from support.plain_cards import BIG, BLADE, HELM, PET, SMALL, announce, logged, seated

from wowtcg.testing import DONE


def test_combat_damage_may_be_divided_and_is_still_combat_damage(duel, me, foe):
    flint, defender, pet = me.put("Flint Shadowmore"), foe.put(BIG), foe.put(PET)
    me.fight(flint, defender, True, pet, foe.hero, foe.hero, defender, defender)
    assert (pet.zone, foe.hero.damage, defender.damage, flint.zone) == ("graveyard", 2, 2, "graveyard")
    assert all(entry["combat"] for entry in logged(duel, "damaged"))


def test_a_packet_is_divided_after_all_else_has_changed_it(me, foe):
    me.put("Berserker Stance")
    hammer, ally, helm = me.put("Split Greathammer"), foe.put(BIG), foe.put(HELM)
    me.add_resources(2)
    me.fight(me.hero, foe.hero, hammer, helm, True, ally, ally)
    assert (foe.hero.damage, ally.damage) == (0, 2)  # CR 717.4c


@pytest.mark.parametrize(("answer", "damage"), [(True, (0, 4)), (False, (4, 0))])
def test_damage_may_be_redirected(me, foe, answer, damage):
    dethvir = foe.put("Dethvir the Malignant")
    me.cast("Lightning Bolt", foe.hero, answer)
    assert (foe.hero.damage, dethvir.damage) == damage


def test_redirected_damage_is_not_passed_back_and_forth_for_ever(me, foe):
    first, second = foe.put("Dethvir the Malignant"), foe.put("Dethvir the Malignant")
    me.cast("Lightning Bolt", foe.hero, True, True)
    assert (foe.hero.damage, first.damage, second.damage) == (0, 0, 4)  # CR 716.1e


def test_damage_is_redirected_at_random_and_none_is_lost(duel, me, foe):
    me.cast("Mirror Image")
    for _ in range(6):
        foe.cast("Fire Blast", me.hero)
    fallen = 3 - len(me.party)
    assert fallen > 0
    assert me.hero.damage == 2 * (6 - fallen)


def test_all_but_some_damage_is_prevented(me, foe):
    foe.put("Azure-Shield of Coldarra")
    me.cast("Lightning Bolt", foe.hero)
    me.cast("Fire Blast", foe.hero)
    assert foe.hero.damage == 3 + 2


def test_what_was_prevented_is_counted():
    duel, me, foe = seated("Bronson Greatwhisker")
    ally = me.put(BIG, damage=5)
    me.add_resources(5)
    me.use(me.hero)
    duel.resolve()
    foe.cast("Fire Blast", ally)
    assert ally.damage == 3
    foe.cast("Fire Blast", ally)
    assert ally.damage == 5


def test_damage_changes_its_type_before_resistance_is_asked(me, foe):
    foe.put("Ebonweave Robe")
    attacker, defender = me.put(BIG), foe.put(SMALL)
    me.fight(attacker, defender)
    assert (attacker.damage, defender.damage) == (3, 0)


def test_damage_dealt_by_an_ally_is_prevented(me, foe):
    attacker, defender = me.put(BIG), foe.put(SMALL)
    foe.cast("Turn Aside", attacker)
    me.fight(attacker, defender)
    assert (attacker.damage, defender.damage) == (3, 0)


def test_a_character_cannot_deal_combat_damage_to_one_other(duel, me, foe):
    attacker, defender = me.put(SMALL), foe.put(BIG)
    me.add_resources(1)
    me.use(me.put("Kiting", on=attacker), defender)
    duel.resolve()
    me.fight(attacker, defender)
    assert (attacker.damage, defender.damage) == (0, 3)


def test_doubling_by_the_dealer_and_for_the_victim_multiply(duel, me, foe):
    ally = foe.put(BIG)
    me.put("FOH-178")
    me.use(me.put("Arcanium Signet Bands"))
    duel.resolve()
    me.cast("Arcane Burst")
    assert (ally.damage, foe.hero.damage) == (4, 2)
    me.add_resources(4)
    me.fight(me.hero, foe.hero, "Merciless Gladiator's Gavel")
    assert foe.hero.damage == 3


def test_divided_damage_is_shared_out_as_the_link_is_added(duel, me, foe):
    baron, first, second = me.put("Barous the Storm Baron"), foe.put(BIG), foe.put(BIG)
    assert not me.can_use(me.put(SMALL))
    me.use(baron, first, first, first, second)
    foe.cast("Blessing of Freedom", first)
    assert (first.damage, second.damage) == (0, 1)


def test_put_damage_is_divided_and_each_opponent_matches_it(me, foe):
    mine, big, pet = me.put(BIG), foe.put(BIG), foe.put(PET)
    me.cast("War of Attrition", mine, mine, mine, DONE, pet)
    assert (mine.damage, pet.zone, big.damage) == (3, "graveyard", 2)


def test_any_amount_is_healed_and_then_put_on_the_healer(me):
    first, second = me.put(BIG, damage=2), me.put(SMALL, damage=2)
    me.cast("MOL-61", first, first, second, DONE)
    assert (first.damage, second.damage, me.hero.damage) == (0, 1, 3)


def test_removed_damage_is_counted(duel, me):
    silhouettes = me.put("Shadow Silhouettes")
    duel.adjust(me.hero, damage=4)
    duel.next_turn()
    assert (me.hero.damage, silhouettes.damage) == (0, 4)


def test_damage_is_switched_past_armor(duel, me, foe):
    me.put("Focused Will")
    foe.put(HELM)
    duel.adjust(me.hero, damage=20)
    duel.adjust(foe.hero, damage=3)
    duel.next_turn(of=me)
    assert (me.hero.damage, foe.hero.damage) == (3, 20)


def test_two_chosen_allies_deal_damage_to_each_other(duel, me, foe):
    ring = me.put("Ring of Trials", counters={"arena": 3})
    mine, theirs = me.put(SMALL), foe.put(BIG)
    me.put(PET)
    foe.put(PET)
    me.use(ring, foe)
    duel.resolve(theirs, mine)
    assert (mine.zone, theirs.damage, ring.counters) == ("graveyard", 3, {"arena": 1})


def test_each_card_exhausted_this_way_heals_itself(me):
    chosen, spared, tired = me.put(BIG, damage=3), me.put(BIG, damage=3), me.put(BIG, damage=3, exhausted=True)
    me.cast("A Break in the Action", chosen, DONE)
    assert [ally.damage for ally in (chosen, spared, tired)] == [1, 3, 3]


def test_mend_heals_and_that_triggers(duel, me):
    me.put("SW-178")
    duel.adjust(me.hero, damage=5)
    duel.next_turn(me.hero, True, True, of=me)
    assert (me.hero.damage, len(me.hand)) == (2, 2)


def test_healing_is_raised_for_one_character_and_triggers_for_another(duel, me):
    me.put("Nourish")
    ally = me.put(BIG, damage=5)
    duel.adjust(me.hero, damage=10)
    me.cast("Flash Heal", me.hero)
    me.cast("Flash Heal", ally, True)
    assert (me.hero.damage, ally.damage, len(me.hand)) == (1, 1, 1)


def test_a_trigger_reads_the_ability_that_healed(duel, me):
    me.put("Illumination")
    duel.adjust(me.hero, damage=10)
    announce(me, "Heal", me.hero)
    duel.resolve(*me.resources)
    assert me.funds == 2


def test_nothing_is_healed_and_nothing_prevented(me, foe):
    me.put("Boundless Agony")
    foe.put(HELM)
    me.cast("Lightning Bolt", foe.hero)
    foe.cast("Flash Heal", foe.hero)
    assert foe.hero.damage == 4


def test_fatal_damage_waits_for_the_end_of_the_turn(duel, me):
    me.put("Gift of Nature")
    doomed, healed = me.put(SMALL, damage=4), me.put(SMALL, damage=4)
    me.cast("Flash Heal", healed)
    assert doomed.zone == "play"
    duel.next_turn()
    assert (doomed.zone, healed.zone) == ("graveyard", "play")


def test_a_card_goes_with_its_last_counter(duel, me, foe):
    shield = foe.put("Earth Shield")
    duel.adjust(shield, counters={"shield": 2})
    me.fight(me.put(BIG), foe.hero)
    assert (shield.zone, foe.hero.damage) == ("play", 2)
    me.fight(me.put(BIG), foe.hero)
    assert (shield.zone, foe.hero.damage) == ("graveyard", 4)


def test_what_has_harmed_a_hero_is_remembered_from_turn_to_turn(duel, me, foe):
    blade, helm = me.put(BLADE), me.put(HELM)
    me.add_resources(1)
    me.fight(me.hero, foe.hero, blade)
    duel.next_turn()
    foe.cast("Reckoning of the Light")
    assert (blade.zone, helm.zone) == ("graveyard", "play")


def test_an_invincible_ally_is_beyond_harm(duel, me, foe):
    ally = foe.put(PET)
    foe.add_resources(1)
    foe.use(foe.put("Ring of Invincibility"))
    duel.resolve()
    me.cast("Flamestrike")
    me.cast("Spoils of the Hunt")
    me.add_resources(4)
    assert (ally.zone, ally.damage, me.can_play(me.hold("Vanquish"))) == ("play", 0, False)


@pytest.mark.parametrize(("attacks", "damage"), [(True, 1), (False, 2)])
def test_an_attack_is_remembered_through_the_next_turn(duel, me, foe, attacks, damage):
    ally = foe.put(BIG)
    me.cast("Everlasting Cold", ally)
    duel.next_turn()
    if attacks:
        foe.fight(ally, me.hero)
    duel.next_turn()
    assert ally.damage == damage


def test_characters_deal_damage_to_themselves_all_at_once(duel, me, foe):
    me.put("Berserker Stance")  # which adds to the hero's damage only
    mine, theirs = me.put(BIG), foe.put(BIG)
    foe.use(foe.put("Arcanium Signet Bands"), theirs)
    duel.resolve()
    me.cast("Penance")
    assert (mine.damage, theirs.zone) == (5, "graveyard")
    assert [entry["card"]["id"] == entry["other"]["id"] for entry in logged(duel, "damaged")] == [True, True]

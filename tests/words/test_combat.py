"""Words about attacking, protecting and wielding."""

import pytest
from support.plain_cards import BIG, BLADE, HELM, PET, SMALL, logged, seated


def test_a_condition_asks_whose_turn_it_is_of_each_card(duel, me, foe):
    me.put("Signet of the Impregnable Fortress")
    ally = foe.put(BIG)
    assert ally.atk == 5
    duel.next_turn()
    assert ally.atk == 3


def test_the_defending_player_changes_the_proposed_defender(duel, me, foe):
    foe.put("Battle Tactics")
    attacker, wall = me.put(SMALL), foe.put(BIG)
    assert not me.can_pass()
    me.fight(attacker, foe.hero, True)
    assert (foe.hero.damage, wall.damage, attacker.zone) == (0, 3, "graveyard")


def test_an_armor_shields_allies(me, foe):
    bulwark, ally = foe.put("Bulwark of the Amani Empire"), foe.put(SMALL)
    foe.put(HELM)
    me.cast("Lightning Bolt", ally, bulwark)
    assert ally.damage == 1


def test_an_ally_strikes_with_the_one_weapon_that_lets_it(me, foe):
    cleaver = me.put("FOH-180")
    me.put(BLADE)
    me.add_resources(3)
    me.fight(me.put(SMALL), foe.hero, cleaver)
    assert (foe.hero.damage, me.funds) == (7, 1)


def test_dual_shield_has_room_for_two_shields_and_no_weapon(me):
    me.put("HFI-215")
    me.cast("Aegis of the Vindicator")
    assert me.graveyard == []
    me.cast(BLADE, BLADE)
    assert me.graveyard == [BLADE]


def test_sextuple_wield_strikes_with_six_hands():
    _, me, foe = seated("Mother Misery")
    reapers = [me.put("Arcanite Reaper") for _ in range(3)]
    me.cast("Scarlet Kris", "Scarlet Kris")
    me.fight(me.hero, foe.hero, *reapers)
    assert (foe.hero.damage, me.graveyard) == (15, ["Scarlet Kris"])


def test_two_handed_dual_wield_strikes_with_two_heavy_weapons(me, foe):
    me.put("SOB-124")
    me.fight(me.hero, foe.hero, me.put("Arcanite Reaper"), me.put("Arcanite Reaper"))
    assert foe.hero.damage == 10


def test_ranged_dual_wield_throws_two_weapons_which_come_back(duel, me, foe):
    me.put("Double Barrel")
    glaives = [me.put("Fleshwerk Throwing Glaive") for _ in range(2)]
    defender = foe.put(BIG)
    me.add_resources(2)
    me.fight(me.hero, defender, *glaives)
    assert (defender.damage, me.hero.damage) == (4, 0)
    duel.next_turn()
    assert me.hand == ["Fleshwerk Throwing Glaive"] * 2


def test_a_power_for_one_class_of_hero(me, foe):
    assert [player.put("Fleshwerk Throwing Glaive").strike_cost for player in (me, foe)] == [1, 0]


def test_opponents_cannot_strike(me, foe):
    foe.put("Talian Bladebender")
    me.put("Arcanite Reaper")
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 0


def test_one_protector_sees_through_stealth(me, foe):
    norun = foe.put("Thief Catcher Norun")
    me.fight(me.put("Historian Firana"), foe.hero, norun)
    assert (foe.hero.damage, norun.damage) == (0, 3)


def test_an_ally_protects_against_one_class_only(me, foe):
    justicar = foe.put("Justicar Andaer Ragepaw")
    me.fight(me.put(BIG), foe.hero)
    knight = me.put("Wanda Darkfizz")
    me.fight(knight, foe.hero, justicar)
    assert (foe.hero.damage, knight.zone) == (5, "graveyard")


def test_an_ally_protects_its_hero_only(me, foe):
    bones, pet = foe.put("Old Bones"), foe.put(SMALL)
    me.fight(me.put(BIG), pet)
    me.fight(me.put(SMALL), foe.hero, bones)
    assert (pet.zone, foe.hero.damage, bones.damage) == ("graveyard", 0, 3)


def test_anyone_protects_against_a_conspicuous_attacker_with_assault(duel, me, foe):
    me.put("Riveted Abomination Leggings")
    attacker, volunteer = me.put(SMALL), foe.put(BIG)
    assert attacker.atk == 5
    me.fight(attacker, foe.hero, volunteer)
    assert volunteer.damage == 5
    duel.next_turn()
    assert me.hero.atk == 0


def test_one_attacker_sees_the_elusive(me, foe):
    elusive = foe.put("Apprentice Teep")
    assert [me.can_attack(me.put(name), elusive) for name in ("Meganna Callaghan", BIG)] == [True, False]


def test_a_friendly_item_is_attacked(me):
    pinata = me.put("Piñata")
    assert not me.can_attack(me.hero, pinata, sabotage=True)
    me.fight(me.put(SMALL), pinata, sabotage=True)
    assert (pinata.zone, len(me.hand)) == ("graveyard", 2)


def test_a_bear_protects_and_is_stronger_for_it(me, foe):
    foe.put("Ferociousness")
    foe.put("Feral Instinct")
    attacker = me.put(BIG)
    me.fight(attacker, foe.put(PET), foe.hero)
    assert (attacker.damage, foe.hero.damage, len(foe.hand)) == (4, 5, 1)


@pytest.mark.parametrize(("exhausted", "damage"), [(True, 3), (False, 1)])
def test_a_cat_is_stronger_against_an_exhausted_defender(me, foe, exhausted, damage):
    me.put("Cat Form")
    me.put("Feral Instinct")
    defender = foe.put(BIG, exhausted=exhausted)
    me.fight(me.hero, defender)
    assert defender.damage == damage


def test_a_form_survives_an_ability_but_not_a_strike(me, foe):
    me.put("Rune of Metamorphosis")
    form = me.put("Ferociousness")
    me.cast("Fire Blast", foe.hero)
    assert form.zone == "play"
    me.fight(me.hero, foe.hero, me.put("Scarlet Kris"))
    assert form.zone == "graveyard"


@pytest.mark.parametrize(("step", "damage"), [("attack", 3), ("defend", 0)])
def test_nobody_is_in_combat_before_there_is_a_defender(duel, me, foe, step, damage):
    avanthera = me.put("Avanthera")
    me.add_resources(1)
    me.attack(avanthera, foe.hero)
    duel.advance(step)
    me.use(avanthera)
    duel.resolve()
    assert foe.hero.damage == damage


def test_irradiation_spreads_by_combat_damage(duel, me, foe):
    city, gnome, victim = me.put("Gnomeregan"), me.put("Parvink"), foe.put(BIG)
    assert not me.can_target(city, victim)
    me.fight(gnome, victim)
    third = me.put(BIG)
    duel.next_turn()
    foe.fight(victim, third)
    me.use(city)
    duel.resolve()
    assert third.zone == "graveyard"


@pytest.mark.parametrize("seed", range(4))
def test_a_roll_ends_an_attack_or_readies_the_attacker_after_it(seed):
    duel, me, foe = seated(seed=seed)
    me.put("Abacus of Violent Odds")
    me.put("Cat Form")
    me.fight(me.hero, foe.hero)
    is_odd = logged(duel, "rolled")[0]["amount"] % 2 == 1
    assert (foe.hero.damage, me.hero.exhausted) == ((1, False) if is_odd else (0, True))


def test_a_high_roll_hides_an_ally_from_attack():
    for seed in range(6):
        duel, me, foe = seated(seed=seed)
        ally = foe.put(BIG)
        foe.use(foe.put("Noggenfogger Elixir"))
        duel.resolve()
        is_high = logged(duel, "rolled")[0]["amount"] >= 5
        assert me.can_attack(me.hero, ally) != is_high
        if is_high:
            return
    pytest.fail("no seed rolled high")


def test_ferocity_may_depend_on_who_went_first(me, foe):
    assert [player.put("Ambassador Jerrikar").keywords for player in (me, foe)] == [[], ["Ferocity"]]


def test_an_ally_that_can_not_attack_heroes_can_attack_allies(me, foe):
    anduros, ally = me.put("Anduros Silversong"), foe.put("Parvink")
    assert (me.can_attack(anduros, foe.hero), me.can_attack(anduros, ally)) == (False, True)

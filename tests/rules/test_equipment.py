"""Weapons, wielding and uniqueness (CR 303, 406, 414). Armor is in test_damage.py."""

import pytest
from support.made_up import BOUNCE, DISPEL, aura, blade, body, for_your_hero, plate, spell

from wowtcg import powers as p
from wowtcg.testing import DONE, Scenario

SWORD = blade(name="Sword")
AXE = blade(tags=("Two-Handed", "Melee (1)"), name="Axe")
BOW = blade(tags=("Ranged (1)",), deals=p.RANGED, name="Bow")
SHIELD = plate(tags=("Off-Hand (1)", "Shield"), name="Shield")


def test_striking_needs_a_ready_weapon_and_its_cost(me, foe):
    me.put("Krol Blade")
    me.put(BOW, exhausted=True)
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 0  # 303.2


def test_a_new_weapon_strikes_and_an_exhausted_hero_strikes_back(duel, me, foe):
    duel.adjust(foe.hero, exhausted=True)
    me.fight(me.hero, foe.hero, me.cast(blade(2)), foe.put(blade(3)))
    assert (foe.hero.damage, me.hero.damage) == (2, 3)  # 303.2, 303.3


def test_an_ally_wields_only_if_a_card_says_so(me, foe):
    sword = me.put(SWORD)
    me.fight(me.put(body(1, 1)), foe.hero)
    me.fight(me.put(body(1, 1, p.may_wield(p.WEAPON))), foe.hero, sword)
    assert foe.hero.damage == 3  # 303.2d


@pytest.mark.parametrize(("change", "damage"), [(p.this_turn(p.WEAPON, p.stats(2)), 3), (p.destroy(p.WEAPON), 0)])
def test_a_strike_follows_its_weapon(duel, me, foe, change, damage):
    me.attack(me.hero, foe.hero)
    duel.advance("defend", me.put(SWORD))
    foe.cast(spell(change))
    duel.resolve()
    assert foe.hero.damage == damage  # 303.2a, 303.2b


def test_one_weapon_a_combat(me, foe):
    me.put(BOW)
    me.fight(me.hero, foe.hero, me.put(SWORD))
    assert foe.hero.damage == 1  # 303.2c


def test_a_cheaper_strike_is_used_up(duel, me, foe):
    twig = foe.put("Twig of the World Tree")
    foe.add_resources(1)
    foe.use(foe.hero)
    duel.resolve()
    me.fight(me.hero, foe.hero, twig)
    assert (me.hero.damage, twig.strike_cost) == (4, 3)


@pytest.mark.parametrize(
    ("keyword", "held", "too_many"),
    [
        (None, [SWORD, SHIELD, BOW], SWORD),
        (None, [SWORD, BOW], BOW),
        (None, [AXE, BOW], SHIELD),
        (None, [SHIELD], SHIELD),
        (p.DUAL_WIELD, [SWORD, SWORD, BOW], SWORD),
        (p.DUAL_WIELD, [SWORD, SWORD], SHIELD),
        (p.DUAL_WIELD, [SWORD], AXE),
        (p.TWO_HANDED_DUAL_WIELD, [AXE, AXE], SWORD),
        (p.TWO_HANDED_DUAL_WIELD, [AXE, SHIELD], SWORD),
        (p.RANGED_DUAL_WIELD, [BOW, BOW], BOW),
        (p.DUAL_SHIELD, [SHIELD, SHIELD], SWORD),
        (p.DUAL_SHIELD, [SHIELD, SHIELD], SHIELD),
        (p.SEXTUPLE_WIELD, [AXE, AXE, SWORD, SHIELD], SWORD),
    ],
    ids=lambda value: value.name if hasattr(value, "name") else "",
)
def test_wielding_decides_what_can_be_held_at_once(me, keyword, held, too_many):
    if keyword:
        me.put(for_your_hero(keyword))
    for card in held:
        me.put(card)
    assert me.graveyard == []
    me.cast(too_many, too_many.name)
    assert me.graveyard == [too_many.name]  # 406.2 to 406.4, 414.3


@pytest.mark.parametrize(
    ("keyword", "weapons"),
    [
        (p.DUAL_WIELD, [SWORD] * 2),
        (p.TWO_HANDED_DUAL_WIELD, [AXE] * 2),
        (p.RANGED_DUAL_WIELD, [BOW] * 2),
        (p.SEXTUPLE_WIELD, [SWORD] * 6),
    ],
)
def test_wielding_lets_several_weapons_strike_as_one_packet(me, foe, keyword, weapons):
    me.put(for_your_hero(keyword))
    foe.put(for_your_hero(p.prevent(1)))
    me.fight(me.hero, foe.hero, *[me.put(card) for card in weapons])
    assert foe.hero.damage == len(weapons) - 1  # 406.6, 408.3d


def test_melee_and_ranged_never_strike_together(me, foe):
    me.put(for_your_hero(p.DUAL_WIELD, p.RANGED_DUAL_WIELD))
    me.put(BOW)
    me.fight(me.hero, foe.hero, me.put(SWORD))
    assert foe.hero.damage == 1  # 406.6


def test_dual_wield_may_stop_at_one():
    me, foe = Scenario.duel().players
    first = me.put("Timeslicer")
    me.put("Scarlet Kris")
    me.fight(me.hero, foe.hero, first, DONE)
    assert foe.hero.damage == 1


def test_losing_dual_wield_costs_a_weapon(me):
    me.put(for_your_hero(p.DUAL_WIELD))
    first, _ = me.put(SWORD), me.put(SWORD)
    me.cast(DISPEL, first)
    assert me.party == ["Sword"]  # 406.2b


def test_a_tags_number_is_its_limit(me):
    first, _ = me.put("Arcanite Dragonling"), me.put("Arcanite Dragonling")
    me.cast("Arcanite Dragonling", first)
    assert len(me.party) == 2  # 414.3b


def test_losing_an_additional_pet_costs_one(me):
    keeper = me.put(body(1, 1, p.has(p.YOU, p.additional("Pet"))))
    fury, claw = me.put("Fury"), me.put("Bloodclaw")
    me.cast(BOUNCE, keeper, claw)
    assert (fury.zone, claw.zone) == ("play", "graveyard")  # 414.1


def test_nothing_stops_a_uniqueness_violations_repair(me):
    me.put(aura(p.has(p.ALLY, p.CANT_BE_DESTROYED)))
    me.put("Dramla Lifebender")
    fury = me.put("Fury")
    me.cast("Bloodclaw", fury)
    assert fury.zone == "graveyard"  # 103.3


def test_a_card_destroyed_for_uniqueness_has_still_entered_play(me, foe):
    me.put(SWORD)
    me.cast("Perdition's Blade", "Perdition's Blade", foe.hero)
    assert (me.party, foe.hero.damage) == (["Sword"], 1)  # 710.1e, 710.1f


def test_two_cards_that_state_one_limit_do_not_add_up(me):
    me.put("Bling")
    me.put("Bling")
    for _ in range(10):
        me.put("Ring of Binding")
    me.cast("Ring of Invincibility", "Ring of Invincibility")
    assert (me.party.count("Ring of Binding"), me.graveyard) == (10, ["Ring of Invincibility"])

"""Packets, and what replaces or prevents them, draws and moves (CR 405, 407, 716, 717)."""

import pytest
from support.made_up import aura, body, bolt, for_your_hero, plate, spell

from wowtcg import powers as p
from wowtcg.testing import DONE


def test_damage_that_is_put_is_neither_prevented_nor_beyond_fatal(duel, me):
    rorga = me.put("Rorga Trueshot")
    me.cast(spell(p.put_damage(9, p.ALLY), p.heal(1, p.ALLY)))
    assert (rorga.zone, rorga.damage) == ("play", 3)  # 405.3


def test_healing_past_the_damage_is_wasted_and_none_triggers_nothing(duel, me):
    me.put(aura(p.when(p.is_healed(p.YOUR_HERO), p.draw(p.THAT_MUCH))))
    duel.adjust(me.hero, damage=2)
    for _ in range(2):
        me.cast(spell(p.heal(5, p.YOUR_HERO)))
    assert (me.hero.damage, len(me.hand)) == (0, 2)  # 407.1, 407.3


def test_no_packet_of_zero_is_made_to_be_raised(me, foe):
    me.put(for_your_hero(p.deals_more(1)))
    me.cast(bolt(0), foe.hero)
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 0  # 408.2a


def test_each_replacement_applies_once(me, foe):
    flames = for_your_hero(p.deals_double(p.damage(p.FIRE)))
    me.put(flames)
    me.put(flames)
    me.cast("Fire Blast", foe.hero)
    assert foe.hero.damage == 8  # 716.1e


def test_raising_comes_before_prevention_and_adding_before_doubling(me, foe):
    foe.put(for_your_hero(p.prevent(2)))
    me.put(for_your_hero(p.deals_double()))
    me.put(for_your_hero(p.deals_more(1)))
    me.cast("Fire Blast", foe.hero)
    assert foe.hero.damage == 4  # 717.4


def test_the_dealer_may_order_what_raises_by_hand(me, foe):
    double = me.put(for_your_hero(p.deals_double()))
    me.put(for_your_hero(p.deals_more(1)))
    me.by_hand(order=True)
    me.cast("Fire Blast", foe.hero, double)
    assert foe.hero.damage == 5  # 717.4a


def test_a_shield_wears_down_across_packets(me):
    me.cast(spell(p.this_turn(p.YOUR_HERO, p.prevent_next(3))))
    for expected in (0, 1, 3):
        me.cast("Fire Blast", me.hero)
        assert me.hero.damage == expected  # 717.2a


def test_prevented_damage_was_never_dealt(me, foe):
    foe.hold("Fury")
    shield = foe.put("Power Word: Shield", on=foe.hero)
    me.cast("Mind Blast", foe.hero)
    assert (foe.hero.damage, foe.hand, shield.zone) == (0, ["Fury"], "graveyard")  # 717.2b, 717.2d


def test_unpreventable_damage_passes_shields_and_armor(me, foe):
    shield, armor = foe.put("Power Word: Shield", on=foe.hero), foe.put(plate(3))
    me.put("Lionheart Helm")
    me.cast("Fire Blast", foe.hero)
    assert (foe.hero.damage, shield.zone, armor.exhausted) == (2, "play", False)  # 408.3c


def test_the_next_time_covers_every_packet_of_one_link(me, foe):
    wall = foe.put(body(0, 9))
    me.cast(spell(p.next_time_this_turn(p.YOUR_HERO, p.deals_more(2))))
    for _ in range(2):
        me.cast(spell(p.deal(1, p.NATURE, p.CHARACTER & p.OPPOSING)))
    assert (foe.hero.damage, wall.damage) == (4, 4)  # 717.5


def test_redirected_damage_meets_its_new_destinations_defences(me):
    ally, armor = me.put(body(1, 1, p.redirect(p.YOUR_HERO))), me.put(plate(1))
    me.cast(bolt(3), ally, armor)
    assert (ally.damage, me.hero.damage) == (0, 2)


def test_two_redirections_do_not_loop(me):
    ally = me.put(body(1, 9, p.redirect(p.YOUR_HERO)))
    me.put(for_your_hero(p.redirect(p.ALLY)))
    me.cast(bolt(3), ally)
    assert (ally.damage, me.hero.damage) == (3, 0)  # 716.1e


@pytest.mark.parametrize(("used", "damage"), [(0, 5), (1, 3), (2, 0)])
def test_armor_prevents_its_def_from_one_packet(me, foe, used, damage):
    armor = [foe.put(plate(2)), foe.put(plate(4))]
    me.cast(bolt(5), foe.hero, *[*armor[:used], DONE][:2])
    assert (foe.hero.damage, sum(piece.exhausted for piece in armor)) == (damage, used)  # 717.2c


def test_spare_def_is_wasted(me, foe):
    me.cast(bolt(1), foe.hero, foe.put(plate(4)))
    me.cast(bolt(1), foe.hero)
    assert foe.hero.damage == 1


def test_armor_shields_only_a_hero_and_only_with_def(me, foe):
    wall = foe.put(body(0, 9))
    foe.put(plate(4))
    me.put("Eye of Rend")
    me.cast(bolt(1), wall)
    me.cast(bolt(1), me.hero)
    assert (wall.damage, me.hero.damage) == (1, 1)


def test_a_replaced_move_triggers_nothing_that_watched_for_it(me):
    me.put("Dramla Lifebender")
    ally = me.put(body(1, 1, p.when(p.is_destroyed(), p.draw())))
    me.cast(bolt(1), ally)
    assert (ally.zone, me.hand) == ("removed", [])  # 716.1a


def test_a_replaced_draw_decks_nobody(duel, me, foe):
    me.put("The Abominable Greench")
    foe.empty_deck()
    duel.next_turn()
    assert (len(me.hand), foe.hand, duel.winners) == (1, [], None)  # 716.1d


def test_opposed_draw_replacements_each_apply_once(duel, me, foe):
    me.put("The Abominable Greench")
    foe.put("The Abominable Greench")
    duel.next_turn()
    assert (me.hand, len(foe.hand)) == ([], 1)  # 716.1e

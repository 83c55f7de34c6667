"""The keywords that only the Comprehensive Rules define. The kinds of wielding are in test_equipment.py."""

import pytest
from support.made_up import blade, body, bolt, for_your_hero, spell

from wowtcg import powers as p
from wowtcg.testing import DONE


def test_assault_adds_atk_on_your_turn_only(duel, me):
    ally = me.put(body(1, 1, p.assault(2)))
    assert ally.atk == 3
    duel.next_turn()
    assert ally.atk == 1


def test_conspicuous_lets_any_opposing_character_protect(me, foe):
    wall = foe.put(body(0, 9))
    me.fight(me.put(body(2, 2, p.CONSPICUOUS)), wall, foe.hero)
    assert (foe.hero.damage, foe.hero.exhausted, wall.damage) == (2, True, 0)


def test_mend_may_heal_at_the_start_of_your_turn(duel, me):
    me.put(body(1, 1, p.mend(2)))
    duel.adjust(me.hero, damage=5)
    duel.next_turn()
    assert me.hero.damage == 5
    duel.next_turn(me.hero, True)
    assert me.hero.damage == 3


@pytest.mark.parametrize(
    ("start", "effect"), [("put", p.destroy(p.ALLY)), ("hold", p.discard(1)), ("stack", p.to_graveyard(p.top()))]
)
def test_death_rattle_triggers_on_entering_a_graveyard_from_anywhere(me, foe, start, effect):
    getattr(me, start)(body(1, 1, p.death_rattle(p.put_damage(2, p.HERO & p.OPPOSING))))
    me.cast(spell(effect))
    assert foe.hero.damage == 2


def test_thrown_gives_long_range_and_comes_back_at_the_end_of_the_turn(duel, me, foe):
    knife, brute = me.put(blade(2, p.THROWN)), foe.put(body(5, 9))
    me.fight(me.hero, brute, knife)
    assert (me.hero.damage, brute.damage, knife.zone) == (0, 2, "play")
    duel.next_turn()
    assert knife.zone == "hand"


def test_finishing_move_removes_up_to_five_combos_for_x(duel, me, foe):
    me.bury(*[spell(p.draw(), tags=("Combo",), name="Jab")] * 6, "Fury")
    me.hold(spell(p.deal(p.X, p.MELEE, p.HERO & p.OPPOSING), powers=[p.finishing_move()]))
    duel.game.choose(next(option for option in duel.game.decision.options if option.verb == "play"))
    assert [option.number for option in duel.game.decision.options] == [0, 1, 2, 3, 4, 5]
    duel.resolve(4)
    assert (foe.hero.damage, me.removed) == (4, ["Jab"] * 4)


def test_bear_form_protects_until_you_strike(me, foe):
    form, wall, kris = foe.put(for_your_hero(p.BEAR_FORM)), foe.put(body(0, 9)), foe.put("Scarlet Kris")
    me.fight(me.put("Fury"), wall, foe.hero, kris)
    assert (foe.hero.damage, form.zone) == (5, "graveyard")


def test_cat_form_adds_atk_while_attacking_until_you_play_a_non_feral_ability(me, foe):
    form = me.put("Cat Form")
    assert me.hero.atk == 0
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 1
    me.cast(spell(p.draw(), talents=("Feral",)))
    me.cast("Brigg")
    assert form.zone == "play"
    me.cast(spell(p.draw()))
    assert form.zone == "graveyard"


def test_a_stealthed_hero_cannot_be_protected_against(me, foe):
    vanish, kris = me.put("Vanish"), me.put("Scarlet Kris")
    foe.put("Scout Omerrta")
    me.fight(me.hero, foe.hero, kris)
    assert (foe.hero.damage, vanish.zone) == (1, "graveyard")


def test_immune_neither_attacks_nor_is_attacked_targeted_or_damaged(duel, me, foe):
    ghost = foe.put(body(1, 1, p.IMMUNE))
    assert (me.can_attack(me.hero, ghost), me.can_target(me.hold(bolt(1)), ghost)) == (False, False)
    me.cast(spell(p.deal(9, p.FIRE, p.ALLY)))
    duel.next_turn()
    assert (ghost.zone, foe.can_attack(ghost)) == ("play", False)


def test_a_mount_is_neither_attacker_nor_defender(me, foe):
    mount = body(1, 1, tags=("Mount",))
    assert (me.can_attack(me.put(mount)), me.can_attack(me.hero, foe.put(mount))) == (False, False)


def test_an_elusive_protector_still_protects(me, foe):
    guard = foe.put("Treewarden Tolven")
    me.fight(me.put("Brigg"), foe.hero, DONE)
    me.fight(me.put("Bloodclaw"), foe.hero, guard)
    assert (guard.damage, foe.hero.damage) == (3, 1)


def test_preparation_is_free_on_your_first_turn_only(duel, foe):
    ready = foe.hold(spell(p.draw(), cost=3, powers=[p.PREPARATION]))
    seen = []
    for _ in range(4):
        seen.append(foe.can_play(ready, way=1))
        duel.next_turn()
    assert seen == [False, True, False, False]


def test_invincible_is_not_targeted_damaged_or_moved(me, foe):
    titan = foe.put(body(1, 1, p.INVINCIBLE))
    assert not me.can_target(me.hold(bolt(1)), titan)
    me.cast(spell(p.deal(9, p.FIRE, p.ALLY), p.destroy(p.ALLY), p.to_hand(p.ALLY)))
    assert (titan.zone, titan.damage) == ("play", 0)


def test_awesome_offers_everyone_a_card_at_the_start_of_your_turn(duel, me, foe):
    foe.put(body(1, 1, p.AWESOME))
    duel.advance("ready")
    duel.resolve(False, True)
    assert (len(foe.hand), len(me.hand)) == (0, 1)


def test_irradiated_spreads_through_combat_damage(duel, me, foe):
    first, second = foe.put(body(1, 9)), me.put(body(0, 9))
    me.fight(me.put(body(1, 9, p.IRRADIATED)), first)
    duel.next_turn()
    foe.fight(first, second)
    assert first.keywords == second.keywords == ["Irradiated"]

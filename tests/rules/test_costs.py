"""Costs, X and payment powers (CR 403, 701, 707.1)."""

import pytest
from support.made_up import BOUNCE, aura, body, give, spell

from wowtcg import powers as p

PING = p.deal(1, p.FIRE, p.HERO & p.OPPOSING)


def test_a_card_costs_ready_resources(me):
    me.add_resources(3)
    me.put("In Dreams", exhausted=True)
    assert not me.can_play(me.hold("Guruvan"))
    me.play(me.hold("Parvink"))
    assert me.funds == 0


def test_x_is_any_number_that_can_be_paid(duel, me, foe):
    me.hold("Aimed Shot")
    me.add_resources(4)
    duel.game.choose(next(option for option in duel.game.decision.options if option.verb == "play"))
    assert [option.number for option in duel.game.decision.options] == [0, 1, 2, 3]
    duel.resolve(2, foe.hero)
    assert (foe.hero.damage, me.funds) == (2, 1)


def test_x_is_offered_only_where_it_leaves_a_target(duel, me, foe):
    chipper, sword = me.put('"Chipper" Ironbane'), foe.put("Krol Blade")
    me.add_resources(2)
    assert not me.can_use(chipper)
    me.add_resources(3)
    me.use(chipper)
    duel.resolve()
    assert (sword.zone, me.funds) == ("graveyard", 2)


def test_x_is_zero_for_a_card_played_without_paying(duel, me, foe):
    me.put(aura(p.has(p.YOU, p.may_play_free(p.IN_YOUR_HAND))))
    me.add_resources(5)
    me.play(me.hold("Aimed Shot"), foe.hero, way=-1)
    duel.resolve()
    assert (foe.hero.damage, me.funds) == (0, 5)  # 707.1b


def test_an_additional_cost_is_paid_on_adding_and_must_be_payable(duel, me):
    me.add_resources(4)
    me.play(me.hold("Life Tap"))
    assert (me.hero.damage, me.hand) == (2, [])
    duel.adjust(me.hero, damage=27)
    assert not me.can_play(me.hold("Life Tap"))  # 405.3


def test_a_resource_can_pay_and_then_be_destroyed_for_the_same_card(duel, me, foe):
    me.add_resources(2)
    me.play(me.hold("Shadowburn"), foe.hero, me.resources[0])
    duel.resolve()
    assert (foe.hero.damage, len(me.resources)) == (4, 1)  # 403.1


def test_one_card_does_not_pay_two_parts_of_a_cost(me):
    ally = me.put(body(1, 1, p.power(p.discard(1), p.remove_from_game(p.choose(p.IN_YOUR_HAND)), effect=PING)))
    me.hold("Fury")
    assert not me.can_use(ally)  # 403.1
    me.hold("Fury")
    assert me.can_use(ally)


def test_a_card_that_the_rest_of_a_cost_needs_is_not_offered(me):
    quest = p.remove_from_game(p.choose(p.QUEST & p.IN_YOUR_HAND))
    ally = me.put(body(1, 1, p.power(p.discard(2), quest, effect=PING)))
    me.hold("Fury", "Blueleaf Tubers")
    assert not me.can_use(ally)
    me.hold("Natural Remedies")
    me.use(ally, "Natural Remedies")
    assert (sorted(me.graveyard), me.removed) == (["Fury", "Natural Remedies"], ["Blueleaf Tubers"])


def test_one_card_does_not_pay_both_a_cost_and_what_another_card_adds_to_it(me, foe):
    foe.put("Fel Geyser")
    spirits, tubers = me.put("Spirits of Auchindoun"), me.put("Blueleaf Tubers")
    assert not me.can_use(spirits)
    city = me.put("Gnomeregan")
    me.use(spirits)
    assert (city.face_down, tubers.face_down) == (True, True)


def test_a_character_does_not_exhaust_both_as_a_resource_and_for_the_rest_of_a_cost(duel, me):
    me.put("Resourcefulness")
    gadget = me.put(aura(p.power(1, p.exhaust(p.YOUR_HERO), effect=PING)))
    assert not me.can_use(gadget)
    brigg = me.put("Brigg")
    me.use(gadget)
    assert (me.hero.exhausted, brigg.exhausted) == (True, True)


def test_a_cost_that_would_be_replaced_cannot_be_paid(me):
    kryton = me.put("Kryton Barleybeard")
    me.put("Aspect of the Hawk")
    me.add_resources(2)
    assert me.can_use(kryton)
    me.put("Dramla Lifebender")
    assert not me.can_use(kryton)  # 403.1


def test_additions_come_before_reductions_and_a_minimum_binds_only_its_own(me):
    for change in (p.pays_less_to_play(1), p.pays_less_to_play(5, minimum=2), p.pays_more_to_play(1)):
        me.put(aura(p.has(p.YOU, change)))
    me.add_resources(5)
    me.play(me.hold("Fury"))
    assert me.funds == 4  # 707.1e


def test_an_alternate_cost_is_still_raised(me):
    me.put(aura(p.has(p.YOU, p.pays_more_to_play(1))))
    claw = me.hold("Krol Blade", "Eskhandar's Right Claw")
    assert not me.can_play(claw, way=1)
    me.add_resources(1)
    assert me.can_play(claw, way=1)  # 707.1e


def test_a_reduction_for_the_next_card_is_used_up(me):
    me.cast(spell(p.next_time_this_turn(p.YOU, p.pays_less_to_play(2, p.ALLY))))
    for name, left in (("Krol Blade", 0), ("Guruvan", 2), ("Guruvan", 2)):
        me.cast(name)
        assert me.funds == left


def test_a_power_is_used_as_often_as_it_is_paid_for(duel, me, foe):
    ally = me.cast(body(1, 1, p.power(1, effect=PING)))
    me.add_resources(2)
    me.use(ally)
    me.use(ally)
    assert not me.can_use(ally)
    duel.resolve()
    assert foe.hero.damage == 2


def test_only_an_ally_waits_to_activate(duel, me):
    cap, mollie = me.cast("Nemesis Skullcap"), me.cast("Mollie Brightheart")
    assert (me.can_use(cap), me.can_use(mollie)) == (True, False)
    duel.next_turn()
    assert not me.can_use(mollie)  # 302.2
    duel.next_turn()
    me.use(mollie, me.hero)
    assert (mollie.exhausted, me.can_use(mollie)) == (True, False)


def test_once_per_turn_binds_the_card_and_not_its_name(duel, me):
    moorf = body(1, 1, p.power(effect=PING, once_per_turn=True))
    first, second = me.put(moorf), me.put(moorf)
    me.use(first)
    assert (me.can_use(first), me.can_use(second)) == (False, True)  # 701.4
    duel.next_turn()
    assert me.can_use(first)


def test_a_power_resolves_without_its_source(me, foe):
    me.use(me.put("Mollie Brightheart"), foe.hero)
    foe.cast(BOUNCE)
    assert (me.hand, foe.hero.damage) == (["Mollie Brightheart"], 1)  # 707.3


def test_a_given_power_is_its_holders_controllers_to_use(duel, me, foe):
    fury = foe.put("Fury")
    me.cast("Blessing of Wisdom", fury)
    assert not me.can_use(fury)
    foe.use(fury)
    duel.resolve()
    assert (len(foe.hand), me.hand, fury.exhausted) == (1, [], True)


def test_a_card_that_cannot_exhaust_cannot_activate(me):
    mollie = me.put("Mollie Brightheart")
    me.cast(give(p.CANT_EXHAUST))
    assert (me.can_use(mollie), me.can_attack(mollie)) == (False, False)  # 103.2


@pytest.mark.parametrize("by_hand", [False, True])
def test_payment_spares_a_location_unless_the_player_chooses(me, by_hand):
    city = me.put("Orgrimmar")
    me.add_resources(1)
    me.by_hand(payment=by_hand)
    me.play(me.hold("Brigg"), *[city] * by_hand)
    assert (city.exhausted, me.funds) == (by_hand, 1)


@pytest.mark.parametrize(("x", "damage"), [(1, 0), (3, 3)])
def test_x_counts_in_a_cards_cost_while_it_is_on_the_chain(me, foe, x, damage):
    me.add_resources(1 + x)
    me.play(me.hold("Aimed Shot"), x, foe.hero)
    foe.cast(spell(p.interrupt(p.OPPOSING & p.ON_CHAIN & p.with_cost(p.at_most(2)))))
    assert foe.hero.damage == damage  # 201.3


def test_a_card_that_a_cost_names_is_not_also_chosen_for_it(me):
    ally = me.put(body(1, 1, p.power(p.destroy(p.choose(p.ALLY & p.YOURS)), p.destroy(p.THIS), effect=PING)))
    assert not me.can_use(ally)
    me.put("Brigg")
    me.use(ally)
    assert me.party == []

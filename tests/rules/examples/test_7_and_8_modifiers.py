"""The worked examples of CR 714 to 719 on modifiers, and of 803 on loops."""

import pytest
from support.made_up import body, spell

from wowtcg import powers as p
from wowtcg.testing import Scenario


def test_714_2_an_indefinite_modifier_keeps_counting(me):
    gallen = me.put("Tracker Gallen")
    assert gallen.atk == 1
    me.cast("Brigg")
    assert gallen.atk == 2
    me.cast("Polymorph", gallen)
    assert gallen.atk == 0


def test_714_3a_a_while_is_a_condition_within_the_duration(duel, me, foe):
    defender, first, second = foe.put(body(1, 9)), me.put(body(0, 9)), me.put(body(0, 9))
    foe.cast("Sudden Reversal", defender)
    for attacker in (first, second):
        assert defender.atk == 1
        me.fight(attacker, defender)
        assert attacker.damage == 5


def test_714_3b_what_stopped_being_so_has_not_remained_so(duel, me, foe):
    helwen, first, second = me.put("Helwen"), foe.put("Brigg"), foe.put("Kor Cindervein")
    me.use(helwen, first)
    me.play(me.hold(spell(p.ready(p.ALLY & p.YOURS))))
    duel.resolve_top()
    me.use(helwen, second)
    duel.resolve()
    assert (first.controller, second.controller) == (foe.seat, me.seat)
    foe.cast("Hibernate", helwen)
    assert (helwen.exhausted, second.controller) == (True, foe.seat)


def test_714_3b_a_card_that_came_back_has_not_remained_in_your_party(duel, me, foe):
    ally = foe.put("Brigg")
    me.add_resources(6)
    me.play(brelnor := me.hold("Brelnor Mindbender"))
    duel.resolve_top(ally)
    for player in (foe, me):
        player.play(player.hold(spell(p.gain_control(p.target(p.ALLY)))), brelnor)
        duel.resolve_top()
    duel.resolve()
    assert (brelnor.controller, ally.controller) == (me.seat, foe.seat)


def test_714_3e_a_modifier_on_a_description_keeps_checking_it(me, foe):
    first = me.put(body(1, 1))
    me.cast("Rally the Troops")
    second = me.cast(body(1, 1))
    assert (first.atk, second.atk) == (2, 2)
    foe.cast(spell(p.gain_control(p.target(p.ALLY))), first)
    assert (first.atk, second.atk) == (1, 2)


def test_714_3f_a_modifier_on_cards_already_named_flags_them(duel, me):
    flagged = [me.put("Brigg"), me.put("Hootie", exhausted=True)]
    me.cast("Leeroy Jenkins")
    third = me.put("Kor Cindervein", exhausted=True)
    duel.next_turn(of=me)
    assert [ally.exhausted for ally in (*flagged, third)] == [True, True, False]


def test_715_1_a_triggered_modifier_targets_only_once_it_has_triggered():
    duel = Scenario.duel("Kil'zin of the Bloodscalp", rules="tournament")
    me, foe = duel.players
    me.add_resources(1)
    me.use(me.hero)
    latecomer = me.put(body(1, 9))
    while duel.game.decision.kind == "priority":
        duel.game.choose("pass")
    assert (foe.hero.damage, duel.game.decision.seat) == (3, foe.seat)
    duel.resolve(latecomer)
    assert latecomer.damage == 3


def test_716_1c_every_simultaneous_event_is_replaced(me, foe):
    me.put("World in Flames")
    ally = foe.put(body(1, 9))
    me.cast("Flamestrike")
    assert (foe.hero.damage, ally.damage) == (6, 6)


def test_716_1d_an_event_is_replaced_even_by_what_cannot_be_done(duel, me):
    me.empty_deck(leaving=10)
    me.cast("Forbidden Knowledge")
    me.play(me.hold(spell(p.draw(12))))
    duel.resolve()
    assert (len(me.hand), me.deck, duel.winners) == (10, [], None)


def test_716_1e_each_instance_replaces_once(me, foe):
    me.put("World in Flames")
    me.put("World in Flames")
    me.cast("Fire Blast", foe.hero)
    assert foe.hero.damage == 8


def test_717_1_a_replaced_packet_keeps_its_other_attributes(me, foe):
    me.put("Chromatic Cloak")
    foe.hold("Fury", "Fury", "Fury")
    me.cast("Mind Spike", foe.hero)
    assert (foe.hero.damage, foe.hand) == (2, ["Fury"])


def test_717_2b_damage_that_is_all_prevented_triggers_nothing(me, foe):
    armor, attacker = foe.put("Green Whelp Armor"), me.put("Brigg")
    foe.add_resources(2)
    me.fight(attacker, foe.hero, armor)
    assert (foe.hero.damage, attacker.zone) == (0, "play")


@pytest.mark.parametrize(
    ("unpreventable", "returns", "damage"), [(False, True, 0), (False, False, 3), (True, True, 3), (True, False, 3)]
)
def test_717_3_a_conditional_prevention_is_offered_even_against_unpreventable_damage(
    me, foe, unpreventable, returns, damage
):
    life = foe.put("Blessed Life")
    me.cast(spell(p.deal(3, p.FIRE, p.HERO & p.OPPOSING, unpreventable=unpreventable)), returns)
    assert (life.zone, foe.hero.damage) == ("hand" if returns else "play", damage)


def test_717_4b_the_dealer_orders_what_adds_and_the_victim_the_rest():
    table = Scenario.table(["Gorebelly", "Elendril", "Warrax"], [0, 1, 1], rules="tournament")
    opponent, me, friend = table.players
    opponent.put("World in Flames")
    stance, helm = friend.put("Berserker Stance"), friend.put("Golem Skull Helm")
    opponent.by_hand(order=True)
    friend.by_hand(order=True)
    opponent.add_resources(1)
    opponent.play(opponent.hold("Fire Blast"), friend.hero)
    me.cast("Intervene", friend.hero, stance, helm)
    assert (friend.hero.damage, me.hero.damage) == (0, 3)


def test_717_5_packets_made_together_are_all_the_next_time(duel, me, foe):
    ally, bolts = foe.put(body(1, 9)), me.put("Ramstein's Lightning Bolts")
    me.cast("Stormstrike")
    me.add_resources(2)
    me.use(bolts)
    duel.resolve()
    assert (me.hero.damage, foe.hero.damage, ally.damage) == (3, 3, 3)
    me.cast("Lightning Bolt", ally)
    assert ally.damage == 7


@pytest.mark.parametrize("breen_first", [True, False])
def test_719_1_a_change_to_atk_depends_on_what_gives_the_card_atk(duel, me, foe, breen_first):
    dragonling = me.put("Arcanite Dragonling")
    me.add_resources(2)
    if breen_first:
        foe.put("Breen Toestubber")
    me.use(dragonling)
    duel.resolve()
    if not breen_first:
        foe.put("Breen Toestubber")
    assert dragonling.atk == 1
    me.use(dragonling)
    duel.resolve()
    assert dragonling.atk == 1


@pytest.mark.parametrize("shout_first", [True, False])
def test_719_2_a_modifier_applies_after_those_that_it_depends_on(me, foe, shout_first):
    me.cast("Thundering Footsteps")
    if shout_first:
        foe.put("Deafening Shout")
    silas = me.put("Silas Darkmoon")
    if not shout_first:
        foe.put("Deafening Shout")
    assert (silas.atk, silas.health) == (4, 4)


def test_803_3_a_mandatory_loop_of_triggers_stops_and_play_goes_on(duel, me, foe):
    foe.put("High Priestess Tyrande Whisperwind")
    foe.put("PX-238 Winter Wondervolt", "Night Elf")
    foe.put("Bloodclaw")
    me.cast("Withering Shout")
    assert foe.party == ["High Priestess Tyrande Whisperwind", "PX-238 Winter Wondervolt"]
    assert (duel.winners, duel.step, duel.game.decision.seat) == (None, "action", me.seat)

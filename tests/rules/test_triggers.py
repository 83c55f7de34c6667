"""Triggered powers and modifiers, their order, and loops (CR 703, 708, 715, 803)."""

import pytest
from support.made_up import aura, body, bolt, give, spell

from wowtcg import powers as p
from wowtcg.engine.rules.options import MOST_USES

PING = p.deal(1, p.FIRE, p.HERO & p.OPPOSING)


def test_the_turn_players_triggers_go_on_first(duel, me, foe):
    voss, donna = me.put("Voss Treebender"), foe.put("Donna Calister", exhausted=True)
    me.attack(voss, foe.hero)
    duel.advance("attack", donna)
    assert duel.chain == ["Voss Treebender", "Donna Calister"]  # 708.1a
    duel.resolve(True)
    assert (donna.exhausted, foe.hero.damage) == (True, 2)


def test_your_own_triggers_resolve_as_they_happened_unless_you_order_them(duel, me):
    for name in ("First", "Second"):
        me.put(aura(p.when(p.end_of_turn(p.PLAYER), PING), name=name))
    duel.advance("end")
    assert duel.chain == ["Second", "First"]
    me.by_hand(order=True)
    duel.advance("end", "First")
    assert duel.chain == ["First", "Second"]


def test_a_trigger_with_no_target_ceases_to_exist(duel, me):
    me.add_resources(3)
    me.play(me.hold("Hur Shieldsmasher"))
    duel.resolve_top()
    assert duel.chain == []  # 708.2


def test_a_may_is_decided_as_the_trigger_resolves(duel, me, foe):
    armor = foe.put("Eye of Rend")
    me.add_resources(3)
    me.play(me.hold("Hur Shieldsmasher"))
    duel.resolve_top()
    assert duel.chain == ["Hur Shieldsmasher"]  # 708.3
    duel.resolve(False)
    assert armor.zone == "play"


def test_an_if_is_checked_on_triggering_and_on_resolving(duel, me, foe):
    me.put(aura(p.when(p.end_of_turn(p.PLAYER), PING, if_=p.there_is(p.ALLY))))
    duel.advance("end")
    assert duel.chain == []
    me.put(body())
    duel.advance("end")
    assert duel.chain == ["Aura"]
    me.cast(spell(p.destroy(p.ALLY)))
    assert foe.hero.damage == 0  # 703.2


def test_cards_that_leave_together_see_each_other_go(me, foe):
    for _ in range(2):
        me.put(body(1, 1, p.when(p.is_destroyed(p.ALLY), PING)))
    me.cast(spell(p.destroy(p.ALLY)))
    assert foe.hero.damage == 4  # 703.1, 703.3c


def test_cards_that_enter_together_see_each_other_come(me, foe):
    watcher = body(1, 1, p.when(p.enters_play(p.ALLY), PING))
    me.bury(watcher, watcher)
    me.cast(spell(p.put_into_play(p.ALLY & p.IN_YOUR_GRAVEYARD)))
    assert foe.hero.damage == 4  # 703.3c


def test_an_entering_card_is_seen_with_its_modifiers(me, foe):
    me.put(aura(p.has(p.ALLY, p.stats(2))))
    me.put(aura(p.when(p.enters_play(p.ALLY & p.with_stat(p.Stat.ATK, p.at_least(3))), PING)))
    me.cast(body(1, 1))
    assert foe.hero.damage == 1  # 710.1d


@pytest.mark.parametrize(
    "arrival",
    [
        p.create(p.token("Wisp", atk=0, health=1), exhausted=True),
        p.put_into_play(p.ALLY & p.IN_YOUR_GRAVEYARD, exhausted=True),
        p.put_into_play(p.ALLY & p.IN_YOUR_GRAVEYARD, damage=1),
    ],
    ids=["token", "exhausted", "damaged"],
)
def test_an_entering_card_is_seen_as_it_enters(me, foe, arrival):
    me.bury("Fury")
    me.put(aura(p.when(p.enters_play(p.ALLY & (p.EXHAUSTED | p.DAMAGED)), PING)))
    me.cast(spell(arrival))
    assert foe.hero.damage == 1  # 710.1b


def test_a_card_without_powers_triggers_nothing(me):
    me.put(aura(p.has(p.ALLY, p.LOSES_POWERS)))
    me.cast("Parvink")
    assert me.hand == []  # 710.1e


def test_an_as_power_does_not_use_the_chain(duel, me):
    ally = me.hold(body(0, 0, p.as_(p.enters_play(), p.add_counters("+1/+1", 2))))
    me.play(ally)
    duel.resolve_top()
    assert (ally.zone, ally.health, duel.chain) == ("play", 2, [])  # 710.1b


def test_if_you_do_fails_when_the_action_was_replaced(me, foe):
    foe.put("Dramla Lifebender")
    baranka, fury = foe.put("Grunt Baranka"), me.put("Fury")
    me.fight(fury, baranka)
    assert (baranka.zone, fury.zone) == ("removed", "play")  # 709.2f


def test_a_triggered_modifier_lasts_only_its_duration(duel, me, foe):
    wall = foe.put(body(0, 4))
    foe.hold("Fury")
    me.cast("Shadow Bolt", wall)
    duel.next_turn()
    me.cast(bolt(1), wall)
    assert foe.graveyard == ["Body"]  # 715.1


def test_next_means_all_that_happen_at_once(me, foe):
    me.cast("Snipe")
    me.cast(spell(p.create(p.token("Wisp", atk=0, health=1), 2)))
    assert me.party == []  # 703.1a


def test_a_given_trigger_is_its_holders(me, foe):
    wall = foe.put(body(0, 1))
    me.cast(give(p.when(p.is_destroyed(), p.draw())))
    me.cast(bolt(1), wall)
    assert (len(foe.hand), me.hand) == (1, [])


def test_a_trigger_during_wrap_up_waits_for_the_next_turn(duel, me, foe):
    me.put(aura(p.when(p.discards(), PING)))
    me.hold(*["Fury"] * 8)
    duel.advance("ready")
    assert (duel.turn_player, duel.chain) == (foe, ["Aura"])  # 503.2a


def test_a_loop_of_triggers_stops_and_the_game_goes_on(duel, me):
    wisp = p.token("Wisp", atk=0, health=0)
    me.put(aura(p.when(p.is_destroyed(p.ALLY), p.create(wisp))))
    me.cast(spell(p.create(wisp)))
    assert (duel.winners, duel.chain, me.party) == (None, [], ["Aura"])  # 803.3


def test_a_free_power_is_used_a_finite_number_of_times(duel, me):
    ally = me.put(body(0, 1, p.power(effect=p.this_turn(p.THIS, p.stats(1)))))
    for _ in range(MOST_USES):
        me.use(ally)
        duel.resolve()
    assert (ally.atk, me.can_use(ally)) == (MOST_USES, False)  # 803.2


def test_a_free_card_that_comes_back_is_played_a_finite_number_of_times(duel, me):
    yoyo = me.hold(body(1, 1, p.when(p.enters_play(), p.to_hand(p.THIS))))
    for _ in range(MOST_USES):
        me.play(yoyo)
        duel.resolve()
    assert (yoyo.zone, me.can_play(yoyo)) == ("hand", False)  # 803.2


def test_a_free_power_that_changes_nothing_more_is_not_offered_again_at_once(duel, me):
    leeroy = me.put("Leeroy Jenkins")
    me.use(leeroy)
    duel.resolve()
    assert not me.can_use(leeroy)  # 803.2


@pytest.mark.slow
def test_a_loop_without_triggers_or_choices_is_a_draw(duel, me):
    me.put(body(1, 1, p.instead_of_destruction(p.say())))
    me.cast(bolt(1), "Body")
    assert duel.winners == []  # 803.5


def test_a_provided_condition_knows_who_dealt_the_damage_and_with_what(me, foe):
    is_a_foes_ability = p.all_of(p.is_(p.ITS_SOURCE, p.OPPOSING), p.is_(p.THE_TOOL, p.ABILITY))
    me.put(aura(p.when(p.provided(p.is_dealt_damage(p.YOUR_HERO), is_a_foes_ability), p.draw())))
    me.cast(bolt(1), me.hero)
    assert me.hand == []
    foe.cast(bolt(1), me.hero)
    assert len(me.hand) == 1

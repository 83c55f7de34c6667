"""Priority, the chain, interrupts and targets (CR 410, 705 to 711)."""

import pytest
from support.made_up import BOUNCE, body, bolt, give, spell

from wowtcg import powers as p
from wowtcg.testing import DONE, Scenario

COUNTER = spell(p.interrupt(p.target(p.CARD & p.ON_CHAIN)), name="Counter")


def test_priority_goes_round_and_returns_to_the_turn_player():
    table = Scenario.table(["Elendril"] * 3, [0, 1, 2])
    game = table.game
    table.players[1].play(table.players[1].hold(spell(p.draw())))
    holders = []
    while table.step == "action":
        holders.append(game.decision.seat)
        game.choose("pass")
    assert holders == [1, 2, 0, 0, 1, 2]  # 410.1, 410.4


def test_the_last_link_resolves_first(duel, me, foe):
    wall = foe.put(body(0, 5), damage=1)
    me.play(me.hold(bolt(4)), wall)
    foe.cast(spell(p.heal(4, p.ALLY)))
    assert (wall.zone, wall.damage) == ("play", 4)  # 407.1


def test_nothing_slow_is_done_while_a_link_waits(me):
    brigg, fury = me.put("Brigg"), me.hold("Fury")
    me.add_resources(5)
    me.play(me.hold(spell(p.draw())))
    assert (me.can_play(fury), me.can_place(fury), me.can_attack(brigg)) == (False, False, False)  # 410.2a


def test_an_interrupted_card_does_nothing_and_is_not_refunded(duel, me, foe):
    parvink = me.hold("Parvink")
    me.add_resources(3)
    me.play(parvink)
    foe.cast(COUNTER)
    assert (parvink.zone, me.hand, me.funds, duel.chain) == ("graveyard", [], 0, [])  # 711.2


def test_an_interrupt_can_be_interrupted(duel, me, foe):
    me.play(me.hold(body()))
    theirs = foe.hold(COUNTER)
    foe.play(theirs)
    me.cast(COUNTER, theirs)
    assert me.party == ["Body"]


def test_neither_a_resource_nor_a_power_nor_the_link_itself_is_a_card_to_interrupt(duel, me, foe):
    counter = foe.hold(COUNTER)
    assert not foe.can_play(counter)
    me.place(me.hold("In Dreams"), face_up=True)
    assert not foe.can_play(counter)  # 711.3
    duel.resolve()
    me.use(me.hero)
    assert not foe.can_play(counter)


def test_a_card_that_cannot_be_interrupted_resolves(me, foe):
    me.play(me.hold(body(1, 1, p.has(p.THIS, p.CANT_BE_INTERRUPTED, from_zone=p.CHAIN))))
    foe.cast(COUNTER)
    assert me.party == ["Body"]


def test_a_link_needs_a_legal_target(me, foe):
    assert not me.can_play(me.hold(BOUNCE))
    foe.bury("Fury")
    assert not me.can_play(BOUNCE.name)  # 706.1b
    foe.put("Fury")
    assert me.can_play(BOUNCE.name)


def test_a_link_whose_every_target_is_illegal_does_none_of_its_text(me, foe):
    fury = foe.put("Fury")
    me.add_resources(2)
    me.play(me.hold("Hammer of Justice"), fury)
    foe.cast("Blessing of Freedom", fury)
    assert (fury.exhausted, me.hand) == (False, [])  # 709.2a


def test_a_target_that_no_longer_fits_is_illegal(me, foe):
    fury = foe.put("Fury")
    me.add_resources(2)
    me.play(me.hold("Sudden Death"))
    foe.cast("Fire Blast", fury)
    assert fury.zone == "play"


def test_a_target_that_left_and_came_back_is_another_card(me, foe):
    fury = foe.put("Fury")
    me.play(me.hold(bolt(9)), fury)
    foe.cast(spell(p.remove_from_game(p.ALLY), p.put_into_play(p.REMOVED)))
    assert (fury.zone, fury.damage) == ("play", 0)  # 415.9a


def test_the_other_targets_keep_their_own_amounts(me, foe):
    walls = [foe.put(body(0, 9)) for _ in range(3)]
    me.play(me.hold(spell(p.deal(p.respectively(3, 2, 1), p.NATURE, p.target(p.CHARACTER, 3)))), *walls)
    foe.cast(give(p.UNTARGETABLE), walls[0])
    assert [wall.damage for wall in walls] == [0, 2, 1]  # 709.2c


def test_one_word_target_takes_each_card_once(me, foe):
    pair = me.hold(spell(p.exhaust(p.target(p.ALLY, 2))))
    foe.put("Fury")
    assert not me.can_play(pair)  # 706.1


def test_up_to_may_be_none_and_the_rest_still_happens(me, foe):
    fury = foe.put("Fury")
    me.cast(spell(p.exhaust(p.target(p.ALLY, up_to=2)), p.draw()), DONE)
    assert (fury.exhausted, len(me.hand)) == (False, 1)


def test_damage_is_divided_as_the_link_is_added(me, foe):
    wall, fury = foe.put(body(0, 9)), foe.put("Fury")
    me.play(me.hold(spell(p.deal_divided(3, p.FIRE, p.target(p.ALLY)))), wall, fury, wall)
    foe.cast(BOUNCE, fury)
    assert wall.damage == 2  # 707.1d


def test_a_mode_without_a_target_cannot_be_chosen(me):
    me.cast(spell(p.choose_one(p.destroy(p.target(p.ALLY)), p.draw())))
    assert len(me.hand) == 1  # 707.1c


def test_a_links_numbers_are_read_as_it_resolves(me, foe):
    me.put(body())
    me.play(me.hold(spell(p.deal(p.count(p.ALLY), p.FIRE, p.HERO & p.OPPOSING))))
    me.cast(body(instant=True))
    assert foe.hero.damage == 2  # 709.2d


def test_a_card_that_has_left_play_is_read_as_last_known(duel, me, foe):
    fury, mezzik = me.put("Fury"), me.put("Mezzik Darkspark")
    me.cast(give(p.stats(2)), fury)
    me.use(mezzik, foe.hero, fury)
    duel.resolve()
    assert foe.hero.damage == 7  # 709.2d


def test_fatal_damage_destroys_only_once_the_link_has_resolved(me):
    fury = me.put("Fury")
    me.cast(spell(p.deal(3, p.FIRE, p.ALLY), p.heal(1, p.ALLY)))
    assert (fury.zone, fury.damage) == ("play", 2)  # 410.5


def test_checks_come_in_waves(me, foe):
    guards = [foe.put("Ironforge Guards") for _ in range(3)]
    me.cast(spell(p.deal(p.respectively(3, 2, 1), p.NATURE, p.target(p.CHARACTER, 3))), *guards)
    assert foe.graveyard == ["Ironforge Guards"] * 3  # 410.6a


def test_a_hero_that_cannot_be_destroyed_outlives_one_that_falls_with_its_guardian(duel, me):
    me.put(body(1, 1, p.has(p.YOUR_HERO, p.CANT_BE_DESTROYED)))
    me.cast(spell(p.deal(30, p.FIRE, p.CHARACTER)))
    assert duel.winners == [me]  # 103.4


@pytest.mark.parametrize("wrapped", [lambda effects: effects, lambda effects: [p.choose_one(effects)]])
def test_a_target_may_be_described_by_an_earlier_one(me, foe, wrapped):
    effects = [p.targeting(p.target(p.PLAYER)), p.destroy(p.target(p.ALLY & p.of(p.TARGET), slot=2))]
    purge = me.hold(spell(*wrapped(effects)))
    assert not me.can_play(purge)
    victim = foe.put(body())
    me.cast(purge.card.definition)  # 707.1d: only the foe leaves a way to finish
    assert victim.zone == "graveyard"

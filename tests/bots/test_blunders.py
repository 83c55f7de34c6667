"""Positions that bots once got wrong, in ways that any player would notice."""

import pytest

from wowtcg.bots import make_bot
from wowtcg.testing import Scenario

RAIN = "Rain of Fire"


def leave(scenario, player, life):
    scenario.adjust(player.hero, damage=player.hero.health - life)


def test_plays_the_second_weapon_before_it_attacks_for_lethal(play):
    duel = Scenario.duel("Rotun Daggerhand", "Elendril")
    me, foe = duel.players
    me.put("Eskhandar's Right Claw"), me.put("Surprise Attacks"), me.put("Surprise Attacks")
    me.add_resources(3), me.hold("Timeslicer")
    leave(duel, foe, 6)
    play(duel, me)
    assert duel.winners == [me]


def test_finds_a_long_combination_with_a_protector_in_the_way(play):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, foe = duel.players
    me.put("Twig of the World Tree"), me.add_resources(5)
    me.hold("Heroic Strike", "Heroic Strike", "Mortal Strike", "Vesh'ral", "Hukkath")
    foe.put("Guardian Steppestrider")
    leave(duel, foe, 11)
    play(duel, me)
    assert duel.winners == [me]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("second", ["Eskhandar's Right Claw", "Twig of the World Tree"])
def test_keeps_two_good_weapons_rather_than_play_a_third(level, second):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, _ = duel.players
    weapons = [me.put("Timeslicer"), me.put("Krol Blade")]
    me.add_resources(9), me.hold(second)
    game, bot = duel.game, make_bot(level, 1)
    while game.turn == 1:
        game.choose(bot.choose(game))
    assert [weapon.zone for weapon in weapons] == ["play", "play"]
    assert me.graveyard == []


def test_does_not_flip_for_a_discount_once_it_has_attacked(play):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, foe = duel.players
    me.put("Krol Blade"), me.put("Fury"), me.add_resources(6)
    me.fight(me.hero, foe.hero, "Krol Blade")
    play(duel, me)
    assert not me.hero.face_down


@pytest.mark.parametrize("resources", [0, 2, 3])
def test_a_hero_with_no_atk_attacks_only_to_strike(play, resources):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, foe = duel.players
    weapon = me.put("Lord Alexander's Battle Axe")
    me.add_resources(resources), me.hold("Vesh'ral"), foe.put("Parvink")
    play(duel, me)
    assert weapon.exhausted or not me.hero.exhausted


def test_a_win_is_not_padded_with_an_attack_by_an_unarmed_hero(play, duel, me, foe):
    me.put("Fury")
    leave(duel, foe, 5)
    play(duel, me)
    assert (duel.winners, me.hero.exhausted) == ([me], False)


def test_gives_up_a_small_ally_to_destroy_a_weapon_that_would_kill_it_anyway(play):
    duel = Scenario.duel("Elendril", "Gorebelly")
    me, foe = duel.players
    me.put('"Chipper" Ironbane'), me.add_resources(5)
    weapon = foe.put("Lord Alexander's Battle Axe")
    foe.add_resources(5)
    play(duel, me, turns=2)
    assert weapon.zone == "graveyard"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_rains_fire_on_a_crowd_of_small_allies(level):
    duel = Scenario.duel("Pagatha Soulbinder", "Grennan Stormspeaker")
    me, foe = duel.players
    me.add_resources(4), me.hold(RAIN, "Ophelia Barrows"), foe.add_resources(4)
    for name in ("Bloodclaw", "Waz'luk", "Scout Omerrta", "Voss Treebender"):
        foe.put(name)
    game, bot = duel.game, make_bot(level, 1)
    while game.turn == 1:
        game.choose(bot.choose(game))
    assert foe.party == []


def test_does_not_shield_the_opposing_hero(play):
    duel = Scenario.duel("Omedus the Punisher", "Pagatha Soulbinder")
    me, foe = duel.players
    me.add_resources(6), me.hold("Power Word: Shield"), foe.add_resources(6)
    play(duel, me)
    assert me.hand or not me.party or me.find("Power Word: Shield").host == me.hero


def test_stops_paying_for_the_rain_when_it_has_better_to_do(play):
    duel = Scenario.duel("Grennan Stormspeaker", "Pagatha Soulbinder")
    me, foe = duel.players
    rain = foe.put(RAIN)
    foe.add_resources(4), foe.hold("Guardian Steppestrider", "Sarmoth"), me.put("Golem Skull Helm")
    play(duel, foe, turns=2)
    assert rain.zone == "graveyard"

"""Turns and seats, readying and exhausting, and what players are forbidden."""

import pytest
from support.plain_cards import BIG, BLADE, HELM, PET, QUEST, SMALL, logged
from support.turns import next_players

from wowtcg.testing import Scenario


def test_each_player_takes_two_turns_running(duel, me):
    me.put("Continuum Blade")
    assert next_players(duel, 5) == [1, 1, 0, 0, 1]


def test_a_turn_is_skipped(duel, me):
    me.add_resources(2)
    me.use(me.put("FOO-106"))
    duel.resolve()
    assert next_players(duel, 3) == [1, 1, 0]


def test_a_player_moves_to_another_seat_and_choices_follow_the_new_order():
    table = Scenario.table(["Elendril", "Gorebelly", "Warrax", "Graccus"], [0, 1, 0, 1])
    me = table.players[0]
    me.use(me.put("Blessed Medallion of Karabor"))
    table.resolve()
    assert next_players(table, 4) == [2, 3, 1, 0]  # CR 500.6
    me.put("Center of Attention", on=me.put(BIG))
    table.advance("ready", of=me)
    table.resolve(True, True, False, True)
    assert [entry["other"]["player"] for entry in logged(table, "drew")[-3:]] == [0, 2, 1]  # CR 802.1


def test_the_start_of_a_turn_comes_at_its_end(duel, me, foe):
    me.put("Staff of the Ashtongue Deathsworn")
    me.put("Fireball", on=foe.hero)
    duel.next_turn(of=me)
    assert foe.hero.damage == 1
    duel.next_turn()
    assert foe.hero.damage == 2


def test_a_card_wins_the_game(duel, me):
    me.put("Enlightenment")
    duel.next_turn(of=me)
    assert duel.winners == [me]


def test_a_power_is_lost_once_it_has_worked(duel, me, foe):
    abyssal = me.put("Enslaved Abyssal")
    duel.next_turn()
    assert abyssal.controller == foe.seat
    duel.next_turn()
    assert abyssal.controller == foe.seat


@pytest.mark.parametrize(("places", "hand"), [(True, []), (False, [BLADE])])
def test_a_face_down_resource_counts_as_placed(duel, me, places, hand):
    me.put("Trance Stone")
    if places:
        me.place(me.hold(PET))
    duel.next_turn()
    assert me.hand == hand


def test_a_quest_enters_exhausted(duel, me):
    me.place(stew := me.hold("Super Hot Stew"), face_up=True)
    duel.resolve()
    assert (stew.exhausted, me.funds) == (True, 0)


def test_an_opposing_resource_turning_face_down_triggers(duel, me, foe):
    foe.put("Crimson Cranium Crusher")
    me.add_resources(2)
    me.use(me.put(QUEST))
    duel.resolve(True)
    assert len(foe.hand) == 1


def test_readying_triggers(duel, me):
    me.put("Forager Cloudbloom", exhausted=True)
    duel.next_turn(of=me)
    duel.next_turn(of=me)
    assert len(me.hand) == 3


def test_exhausting_triggers(me, foe):
    attacker = me.put(BIG)
    foe.put("On the Brink", on=attacker)
    me.fight(attacker, foe.hero)
    assert (attacker.zone, foe.hero.damage) == ("graveyard", 0)


def test_what_was_readied_this_way_is_spared(duel, me):
    me.put("Disco Inferno!")
    tired, rested = me.put(BIG, exhausted=True), me.put(SMALL)
    duel.next_turn()
    assert (tired.exhausted, rested.exhausted, me.hero.exhausted) == (False, True, True)


def test_inspire_readies_all_that_can_activate(duel, me):
    me.put("Vindicator Falaan")
    activated = [me.put(name, exhausted=True) for name in ("Helwen", "Barnathrum, Lord of Pain")]
    plain = me.put(BIG, exhausted=True)
    duel.next_turn(*activated)
    assert [ally.exhausted for ally in (*activated, plain)] == [False, False, True]


def test_inspire_tells_items_and_armor_from_weapons(duel, me):
    me.put("Vindicator Lorin")
    gear = [me.put(name, exhausted=True) for name in (HELM, "Ring of Binding", BLADE)]
    duel.next_turn(*gear[:2])
    assert [piece.exhausted for piece in gear] == [False, False, True]


def test_a_card_may_stay_exhausted_and_so_keep_what_it_took(duel, me, foe):
    helwen, ally = me.put("Helwen"), foe.put(BIG)
    me.use(helwen, ally)
    duel.next_turn(True, of=me)
    assert ally.controller == me.seat
    duel.next_turn(False, of=me)
    assert ally.controller == foe.seat


def test_nothing_readies_until_after_your_next_turn(duel, me, foe):
    mine, theirs = me.put(BIG, exhausted=True), foe.put(BIG, exhausted=True)
    me.cast("Sacred Moment")
    duel.next_turn(of=me)
    assert (mine.exhausted, theirs.exhausted) == (True, True)
    duel.next_turn()
    assert not theirs.exhausted


def test_an_ally_misses_every_ready_step(duel, me, foe):
    ally = foe.put(BIG)
    me.cast("Entangling Roots")
    duel.next_turn()
    assert ally.exhausted


def test_what_cannot_exhaust_pays_for_nothing(duel, me, foe):
    me.put("Overpower")
    foe.put(HELM)
    foe.add_resources(1)
    me.cast("Lightning Bolt", foe.hero)
    assert (foe.hero.damage, foe.can_play(foe.hold("Fire Blast"))) == (4, False)
    duel.next_turn()
    assert foe.can_play("Fire Blast")


def test_opponents_cannot_exhaust_a_hero_that_can_still_attack(me, foe):
    me.cast("Nerves of Steel")
    foe.cast("Bash", me.hero)
    assert (me.hero.exhausted, me.can_attack(me.hero)) == (False, True)


def test_a_ready_character_counts_as_exhausted(me, foe):
    for name in ("Shadowstep", "Cat Form", "Feral Instinct"):
        me.put(name)
    me.fight(me.hero, foe.hero)
    assert (foe.hero.damage, foe.hero.exhausted) == (3, False)


def test_an_ally_activates_at_once_but_does_not_attack(me):
    me.put("Breanna Greenmother")
    helwen = me.cast("Helwen")
    assert (me.can_use(helwen), me.can_attack(helwen)) == (True, False)


def test_nobody_places_face_down(me, foe):
    foe.add_resources(2)
    me.cast("Bangle of Endless Blessings")
    quest = me.hold(QUEST)
    assert (len(foe.hand), me.can_place(quest), me.can_place(quest, face_up=True)) == (2, False, True)


def test_opponents_place_no_quest_face_up(me, foe):
    foe.put("HFI-159")
    quest, city = me.hold(QUEST), me.hold("Gnomeregan")
    assert (me.can_place(quest), me.can_place(quest, face_up=True), me.can_place(city, face_up=True)) == (
        True,
        False,
        True,
    )


def test_opponents_complete_no_quests(me, foe):
    foe.put("Greefer")
    assert [player.can_use(player.put("A Donation of Wool")) for player in (me, foe)] == [False, True]


def test_opposing_cards_lose_instant(duel, me, foe):
    me.put("Edward the Odd")
    foe.add_resources(1)
    assert not foe.can_play(foe.hold("Fire Blast"))
    duel.next_turn()
    assert foe.can_play("Fire Blast")


def test_opposing_heroes_lose_their_flip_powers(me, foe):
    me.put("Ingrid Shadowstorm")
    for player in (me, foe):
        player.add_resources(1)
    assert [player.can_use(player.hero) for player in (me, foe)] == [True, False]

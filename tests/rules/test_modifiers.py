"""Continuous modifiers, their durations and their order (CR 714, 718, 719), and counters (404.1)."""

import pytest
from support.made_up import BOUNCE, DISPEL, aura, body, bolt, give, spell

from wowtcg import powers as p


def test_a_powers_modifier_follows_the_game_and_ends_with_its_card(me):
    lord = me.put("Kal'ai the Uplifting")
    brigg = me.put("Brigg")
    me.cast("Fire Blast", brigg)
    assert (brigg.atk, brigg.health, lord.atk) == (2, 3, 5)
    me.cast(BOUNCE, lord)
    assert brigg.zone == "graveyard"  # 714.2


def test_a_links_number_is_locked_in(me):
    ally = me.put(body(0, 1))
    me.cast(give(p.stats(p.count(p.ALLY))))
    me.put(body())
    assert ally.atk == 1  # 709.2d


def test_a_modifier_on_a_description_covers_latecomers(me):
    me.cast(spell(p.this_turn(p.ALLY & p.YOURS, p.stats(1))))
    assert me.cast("Brigg").atk == 2  # 714.3e


def test_a_modifier_on_those_cards_does_not(duel, me):
    old = me.put("Brigg")
    me.cast("Leeroy Jenkins")
    new = me.put("Fury", exhausted=True)
    duel.next_turn(of=me)
    assert (old.exhausted, new.exhausted) == (True, False)  # 714.3f
    duel.next_turn(of=me)
    assert not old.exhausted


@pytest.mark.parametrize(
    ("until", "turns"), [(p.THIS_TURN, 1), (p.YOUR_NEXT_TURN_STARTS, 2), (p.YOUR_NEXT_TURN_ENDS, 3), (p.THE_GAME, 5)]
)
def test_durations(duel, me, until, turns):
    ally = me.put(body(0, 1))
    me.cast(spell(p.lasting(p.target(p.ALLY), p.stats(1), until=until)))
    seen = []
    for _ in range(5):
        seen.append(ally.atk)
        duel.next_turn()
    assert seen == [1] * turns + [0] * (5 - turns)


def test_this_combat_ends_after_its_fatal_damage_is_checked(duel, me, foe):
    ally = me.put(body(1, 1, p.when(p.attacks(), p.this_combat(p.THIS, p.stats(2)))))
    me.fight(ally, foe.hero)
    assert (foe.hero.damage, ally.atk) == (3, 1)  # 603.3


def test_this_combat_means_nothing_outside_one(duel, me):
    ally = me.put(body(1, 1))
    me.cast(spell(p.this_combat(p.target(p.ALLY), p.stats(2))))
    duel.next_turn()
    assert ally.atk == 1


def test_an_ally_dies_when_the_health_that_kept_it_alive_expires(duel, me):
    ally = me.put(body(1, 1))
    me.cast(give(p.stats(health=2)))
    me.cast(bolt(2), ally)
    duel.advance("end")
    assert ally.zone == "play"
    duel.advance("ready")
    assert ally.zone == "graveyard"


def test_a_modifier_does_not_follow_its_card_out_of_play(duel, me):
    ally = me.put(body(1, 1))
    me.cast(give(p.stats(2)))
    me.cast(BOUNCE)
    me.play(ally)
    duel.resolve()
    assert ally.atk == 1  # 415.9a


def test_negative_atk_reads_as_zero_but_counts_in_the_sum(me):
    ally = me.put(body(1, 1))
    me.cast(give(p.stats(-3)))
    assert ally.atk == 0
    me.cast(give(p.stats(3)))
    assert ally.atk == 1  # 104.2


def test_the_later_timestamp_wins(me):
    ally = me.put(body())
    me.cast(give(p.also_tagged("Sheep")))
    me.cast(give(p.loses_tag("Sheep")))
    assert not ally.has_tag("Sheep")
    me.cast(give(p.also_tagged("Sheep")))
    assert ally.has_tag("Sheep")  # 718.1


def test_a_modifier_applies_after_one_that_it_depends_on(duel, me, foe):
    foe.put(aura(p.has(p.ALLY & p.OPPOSING, p.stats(-1))))
    dragonling = me.put("Arcanite Dragonling")
    me.add_resources(2)
    for _ in range(2):
        me.use(dragonling)
        duel.resolve()
        assert (dragonling.atk, dragonling.health) == (1, 2)  # 719.1


def test_a_sum_reads_other_cards_after_their_modifiers(me, foe):
    silas = me.put(body(0, 9, p.stats(p.atk_of(p.ALLY & p.YOURS & p.OTHER))))
    me.put(body(10, 10))
    foe.put(aura(p.has(p.ALLY & p.OPPOSING, p.stats(-3))))
    assert silas.atk == 4  # 719.2


def test_interdependent_modifiers_apply_once_each(me):
    mirror = body(1, 1, p.stats(p.atk_of(p.ALLY & p.OTHER)))
    assert sorted([piece.atk for piece in (me.put(mirror), me.put(mirror))]) in ([2, 3], [3, 3])  # 719.3


def test_a_card_that_stops_being_a_character_sheds_its_damage(duel, me):
    dragonling = me.put("Arcanite Dragonling")
    me.add_resources(1)
    me.use(dragonling)
    duel.resolve()
    me.cast(bolt(1), dragonling)
    duel.next_turn()
    assert (dragonling.zone, dragonling.damage) == ("play", 0)  # 410.6e


def test_losing_powers_silences_a_cards_modifiers_but_not_those_on_it(me):
    lord, brigg = me.put("Kal'ai the Uplifting"), me.put("Brigg")
    me.cast(give(p.stats(1)), lord)
    me.cast(give(p.LOSES_POWERS), lord)
    assert (lord.atk, brigg.atk) == (6, 1)  # 700.3


def test_cant_beats_can(duel, me):
    ally = me.put(body(), exhausted=True)
    ban = me.put(aura(p.has(p.ALLY, p.CANT_READY)))
    me.cast(spell(p.ready(p.ALLY)))
    duel.next_turn(of=me)
    assert ally.exhausted  # 103.2
    me.cast(DISPEL)
    me.cast(spell(p.ready(p.ALLY)))
    assert (ban.zone, ally.exhausted) == ("graveyard", False)


def test_a_modifier_can_reach_cards_in_every_zone(me):
    cards = [me.hold("Brigg"), me.bury("Brigg"), me.stack("Brigg")]
    me.put("Apocanon")
    assert [card.has_tag("Demon") for card in cards] == [True] * 3  # 712.4


def test_counters_change_numbers_and_stay_until_the_card_leaves(duel, me):
    ally = me.put(body(1, 1))
    me.cast(spell(p.add_counters("+1/+1", 2, p.ALLY)))
    duel.next_turn()
    assert (ally.atk, ally.health) == (3, 3)
    me.cast(BOUNCE)
    assert ally.counters == {}  # 404.1b


def test_counters_add_to_numbers_that_a_modifier_sets(duel, me):
    dragonling = me.put("Arcanite Dragonling", counters={"+1/+1": 1})
    me.add_resources(1)
    me.use(dragonling)
    duel.resolve()
    assert (dragonling.atk, dragonling.health) == (3, 3)  # 404.1c, 719.1


def test_counters_pay_a_cost_only_if_there_are_enough(me):
    ally = me.put(body(1, 1, p.power(p.remove_counters("charge", 2), effect=p.draw())), counters={"charge": 3})
    me.use(ally)
    assert (ally.counters, me.can_use(ally)) == ({"charge": 1}, False)


def test_many_gifts_of_keywords_do_not_each_wait_for_the_others(me):
    hound, plain = me.put("Phase Hound"), me.put(body(1, 1))
    for _ in range(15):
        me.put("Thick as Thieves")
    assert (set(hound.keywords), plain.keywords) == ({"Stealth", "Elusive", "Untargetable"}, [])


def test_many_powers_that_depend_only_on_each_other_give_nothing(me):
    priests = [me.put("Soulseeker Huulo") for _ in range(11)]
    assert priests[0].keywords == []

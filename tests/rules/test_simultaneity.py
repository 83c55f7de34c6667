"""What happens to several cards or players as one event, and who is asked first (CR 802, 102.3, 707.1c)."""

import pytest
from support.made_up import body, spell
from support.plain_cards import BIG, PET, SMALL, announce, logged, pass_until_asked, seated

from wowtcg import powers as p
from wowtcg.testing import Scenario
from wowtcg.text import language

NEXT_BLOW_IS_GREATER = spell(p.next_time_this_turn(p.CHARACTER, p.deals_more(1)))
WATCHFUL = body(1, 1, p.when(p.enters_play(p.ALLY & p.OTHER), p.draw()), name="Watchful")


def one_against_two():
    scenario = Scenario.table(["Elendril", "Gorebelly", "Gorebelly"], [0, 1, 1])
    return scenario, *scenario.players


def test_both_parts_of_one_sentence_are_the_next_damage(me, foe):
    ally = foe.put(body(1, 9))
    me.cast(NEXT_BLOW_IS_GREATER)
    me.cast("Holy Strike")
    assert ally.damage == 6


@pytest.mark.parametrize(("on_himself", "damage"), [(False, (3, 3)), (True, (6, 0))])
def test_emerson_deals_two_packets_at_once(on_himself, damage):
    scenario, me, foe = seated("Emerson Zantides")
    me.put(body(tags=("Priest",)))
    me.cast(NEXT_BLOW_IS_GREATER)
    me.use(me.hero, me.hero if on_himself else foe.hero)
    scenario.resolve()
    assert (me.hero.damage, foe.hero.damage) == damage


def test_only_plain_damage_is_dealt_at_once():
    with pytest.raises(ValueError, match="needs no choice"):
        p.at_once(p.deal(1, p.FIRE, p.choose(p.ALLY)), p.deal(1, p.FIRE, p.THIS))


def test_penance_reads_every_atk_before_any_damage(me, foe):
    first = me.put(body(2, 9))
    second = foe.put(body(1, 9, p.stats(p.per(3, p.ALLY & p.DAMAGED))))
    me.cast("Penance")
    assert (first.damage, second.damage) == (2, 1)


def test_each_opponent_takes_the_cost_of_their_own_discard():
    _, me, one, other = one_against_two()
    one.hold(PET)
    other.hold(BIG)
    me.cast(NEXT_BLOW_IS_GREATER)
    me.cast("Crushing Shadows")
    assert (one.hero.damage, other.hero.damage) == (2, 7)


def test_allies_from_every_deck_see_one_another_enter(me, foe):
    me.stack(SMALL)
    foe.stack(WATCHFUL)
    me.cast("Echoes of the Shifting Sands")
    assert (me.party, foe.party, len(foe.hand)) == ([SMALL], ["Watchful"], 1)


def test_kelthuzad_raises_an_ally_from_each_zone_together(me, foe):
    foe.hold(SMALL)
    foe.bury(PET)
    foe.stack(WATCHFUL)
    me.cast("SW-21", "Watchful", SMALL, PET)
    assert (sorted(me.party), len(me.hand)) == (sorted([SMALL, PET, "Watchful"]), 2)


def test_scout_kurgos_from_deck_and_hand_are_all_the_next_to_enter(me):
    me.stack("Scout Kurgo")
    me.hold("Scout Kurgo")
    me.cast(spell(p.next_time(p.when(p.enters_play(p.ALLY), p.draw()))))
    me.cast("Scout Kurgo", True, "Scout Kurgo", "Scout Kurgo")
    assert (me.party, len(me.hand)) == (["Scout Kurgo"] * 3, 2)


def test_every_opponent_chooses_equipment_before_any_is_destroyed():
    scenario, me, one, other = one_against_two()
    me.bury("Eviscerate")
    for opponent in (one, other):
        opponent.put("Krol Blade")
        opponent.put("Golem Skull Helm")
    announce(me, "Overkill", 1)
    scenario.game.choose(pass_until_asked(scenario).options[0])
    assert (scenario.game.decision.seat, one.graveyard) == (other.seat, [])


def test_you_name_the_opponent_who_chooses_a_mode():
    scenario, me, _, other = one_against_two()
    me.add_resources(2)
    me.put("A Voice in the Dark")
    scenario.game.choose(next(option for option in scenario.game.decision.options if option.verb == "complete"))
    asked = scenario.game.decision
    assert (asked.seat, len(asked.options)) == (me.seat, 2)
    assert language("en").prompt(scenario.game.state, asked, ["A", "B", "C"]).endswith("Choose an opponent.")
    scenario.game.choose(asked.options[1])
    assert (scenario.game.decision.seat, scenario.game.decision.kind) == (other.seat, "mode")


def test_kinds_that_are_no_modes_are_chosen_on_resolution(duel, me, foe):
    me.bury("Sinister Strike")
    ally = foe.put(SMALL)
    announce(me, "Kidney Shot", 1)
    duel.resolve("Ally")  # CR 709.2b
    assert (ally.exhausted, foe.hero.exhausted) == (True, False)


def test_a_destroyed_hero_loses_before_the_rest_of_the_effect(duel, me, foe):
    me.cast(spell(p.destroy(p.HERO & p.OPPOSING), p.destroy(p.YOUR_HERO), p.draw()))
    assert (duel.winners, me.hand, len(logged(duel, "lost"))) == ([me], [], 1)


def test_heroes_destroyed_together_draw(duel, me):
    me.cast(spell(p.destroy(p.HERO)))
    assert duel.winners == []

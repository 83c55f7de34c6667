"""Extra, skipped and ended turns (CR 500), and searching (413)."""

from support.made_up import aura, body, give, spell
from support.turns import next_players

from wowtcg import powers as p
from wowtcg.testing import DONE


def test_the_latest_extra_turn_is_taken_first(duel, me, foe):
    me.cast(spell(p.extra_turn()))
    foe.cast(spell(p.extra_turn()))
    assert next_players(duel, 4) == [1, 0, 1, 0]  # 500.3


def test_skipped_turns_add_up(duel, foe):
    foe.cast(spell(p.skip_next_turn(), p.skip_next_turn()))
    assert next_players(duel, 3) == [0, 0, 1]  # 500.4


def test_ending_the_turn_interrupts_the_chain_and_skips_its_end(duel, me, foe):
    me.put(aura(p.when(p.end_of_turn(), p.draw())))
    ally = me.put(body())
    me.cast(give(p.stats(1)))
    me.play(me.hold(spell(p.draw())))
    foe.cast(spell(p.end_the_turn()))
    assert (duel.turn_player, me.hand, ally.atk) == (foe, [], 1)  # 500.5


def test_a_card_may_stay_exhausted_if_it_says_so(duel, foe):
    ally = foe.put(body(1, 1, p.MAY_STAY_EXHAUSTED), exhausted=True)
    duel.next_turn(True)
    assert ally.exhausted


def test_a_search_may_fail_and_shuffles_either_way(duel, me):
    me.stack("Fury")
    seek = spell(p.search(p.ALLY, p.to_hand(p.FOUND)))
    me.cast(seek, DONE)
    assert (me.hand, me.deck.count("Fury")) == ([], 1)  # 413.3
    assert me.deck[0] != "Fury"
    me.cast(seek, "Fury")
    assert (me.hand, me.deck.count("Fury")) == (["Fury"], 0)

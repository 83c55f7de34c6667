"""Decks, hands and graveyards: drawing, looking, ordering and discarding."""

import pytest
from support.plain_cards import BIG, BLADE, PET, QUEST, SMALL


def seen_top(duel, viewer, owner):
    return [card["card"] for card in duel.game.view(viewer.seat)["seats"][owner.seat]["deck_top"]]


def test_cards_are_looked_at_in_private_and_put_back(duel, me, foe):
    me.stack(PET, SMALL)
    me.use(me.put("Natural Remedies"))
    duel.resolve(SMALL)
    assert (me.deck[0], me.deck[-1]) == (SMALL, PET)
    assert (seen_top(duel, me, me), seen_top(duel, foe, me)) == (["HOA-192"], [])


def test_a_chosen_card_stays_on_top_through_a_shuffle(duel, me):
    me.stack(PET, PET, SMALL)
    me.cast("Far Sight", SMALL)
    assert (me.deck[0], seen_top(duel, me, me)) == (SMALL, ["HOA-192"])
    assert me.deck[1:3] != [PET, PET]


def test_only_its_owner_sees_the_top_card(duel, me, foe):
    me.stack(SMALL)
    me.put("Arcanist Tian")
    assert (seen_top(duel, me, me), seen_top(duel, foe, me)) == (["HOA-192"], [])


def test_a_revealed_hand_shows_later_cards_too(duel, me, foe):
    me.put("Historian Firana")
    me.hold(PET)
    duel.next_turn()
    assert len(duel.game.view(me.seat)["seats"][foe.seat]["hand"]) == 1
    assert duel.game.view(foe.seat)["seats"][me.seat]["hand"] == []


def test_a_deck_that_is_turned_over_is_public_until_it_is_turned_back(duel, me, foe):
    me.stack(SMALL)
    me.cast("Fortune Telling")
    assert (me.deck[-1], len(seen_top(duel, foe, me))) == (SMALL, 31)
    me.cast("Fortune Telling")
    me.add_resources(2)
    me.use(me.put(QUEST))
    duel.resolve()
    assert (me.graveyard, len(me.deck), seen_top(duel, foe, me)) == ([], 33, [])


def test_switched_decks_change_owners(duel, me, foe):
    foe.empty_deck(leaving=3)
    foe.stack(PET)
    me.fight(me.put("Arcanist Thelis"), foe, sabotage=True)
    assert (len(me.deck), len(foe.deck)) == (4, 30)
    duel.next_turn(of=me)
    me.add_resources(1)
    me.play(PET)
    duel.resolve()
    me.cast("Vanquish", PET)
    assert PET in me.graveyard


def test_the_bottom_card_is_taken(me):
    me.empty_deck()
    me.stack(PET, SMALL)
    me.cast("Spaulders of Lost Secrets", True)
    assert me.hand == [SMALL]


@pytest.mark.parametrize(("above", "hand"), [(9, [SMALL]), (8, [])])
def test_the_tenth_card_is_taken_if_there_is_one(duel, me, above, hand):
    me.empty_deck()
    me.stack(*[BLADE] * above, SMALL)
    me.put(PET)
    me.use(me.put("Tuskarr Kite"))
    duel.resolve()
    assert me.hand == hand


def test_only_an_odd_cost_is_dug_for(duel, me):
    me.stack(BIG, QUEST, SMALL)
    me.use(me.put("For Great Honor"))
    duel.resolve()
    assert me.hand == [SMALL]


def test_a_death_rattle_sounds_on_a_discard(me):
    me.hold("Call of the Grove")
    me.stack(BLADE, QUEST)
    me.cast("Mind Spike", me.hero)
    assert me.hand == [QUEST]


def test_a_hand_is_filled_to_its_raised_limit(duel, me):
    me.put("Arcane Intuition")
    me.hold(PET, PET)
    me.add_resources(2)
    me.use(me.put("Mana Ruby"))
    duel.resolve()
    assert len(me.hand) == 8


def test_each_draw_triggers(duel, me, foe):
    me.put("Arcane Tactics")
    ally = foe.put(BIG)
    me.add_resources(3)
    me.use(me.put("The Ring of Blood: Brokentoe"))
    duel.resolve(True, True)
    assert ally.damage == 2


def test_a_skipped_draw_triggers(duel, me, foe):
    me.put("BOG-95")
    ally = foe.put(BIG)
    duel.next_turn(True, ally, of=me)
    assert (me.hand, ally.damage) == ([], 2)


def test_a_draw_step_is_skipped(duel, me, foe):
    me.put("Icy Veins")
    duel.next_turn(of=me)
    assert (me.hand, foe.hero.damage) == ([], 5)


def test_discarded_cards_trigger_one_by_one_and_are_added_up(duel, me, foe):
    me.put("Pact of Shadow")
    duel.adjust(me.hero, damage=10)
    foe.hold(BIG, SMALL)
    me.cast("Vampiric Tendrils", foe, foe.hero, foe.hero)
    assert (me.hero.damage, foe.hero.damage) == (1, 6)


def test_an_opponent_discards_at_random_to_your_cards_only(duel, me, foe):
    me.put("Scepter of the Unholy")
    foe.hold(BIG, SMALL, PET)
    me.cast("Mind Spike", foe.hero)
    assert len(foe.hand) == 2
    foe.use(foe.put("A Donation of Wool"))
    duel.resolve(BLADE)
    assert foe.graveyard[1:] == [BLADE]


def test_who_cannot_discard_keeps_a_full_hand(duel, me):
    me.put("Magistrix Fyalenn")
    me.hold(*[PET] * 9)
    me.cast("Mind Spike", me.hero)
    duel.next_turn()
    assert len(me.hand) == 9


def test_a_card_leaving_the_hand_triggers(duel, me):
    evocation = me.put("Evocation")
    me.add_resources(2)
    me.use(evocation)
    duel.resolve()
    assert evocation.zone == "play"
    me.place(BLADE)
    duel.resolve()
    assert evocation.zone == "graveyard"


def test_cards_cannot_leave_a_graveyard(duel, me, foe):
    foe.put("Adyen the Lightwarden")
    me.bury(SMALL)
    me.cast("Resurrection")
    me.add_resources(2)
    me.use(me.put(QUEST))
    duel.resolve()
    assert me.graveyard == [SMALL, "Resurrection"]


def test_allies_come_back_at_the_end_of_the_next_turn_and_not_this(duel, me):
    ally = me.put(BIG, damage=3)
    me.cast("Temporary Dissipation")
    duel.next_turn()
    assert ally.zone == "removed"
    duel.next_turn()
    assert (ally.zone, ally.damage) == ("play", 0)


def test_cards_in_play_cannot_be_removed(me):
    me.put("Netherbane")
    ally = me.put(BIG)
    me.cast("Temporary Dissipation")
    assert ally.zone == "play"


def test_a_trigger_asks_whether_its_card_is_still_in_play(duel, me, foe):
    moonfire = me.put("Moonfire", on=foe.hero)
    me.add_resources(1)
    duel.next_turn(of=me)
    duel.advance("ready", of=me)
    me.use(moonfire)
    duel.resolve()
    assert (foe.hero.damage, moonfire.zone) == (1, "hand")

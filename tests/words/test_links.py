"""Links on the chain: interrupting, copying and retargeting them, and what decides their targets."""

import pytest
from support.plain_cards import BIG, HELM, PET, SMALL, announce, logged, seated

from wowtcg.engine.model.decision import PICK, Option
from wowtcg.testing import DONE, ScenarioError


def test_an_instant_is_interrupted_and_no_other_card(duel, me, foe):
    trap = foe.hold("Disarm Trap")
    foe.add_resources(1)
    announce(me, "Lightning Bolt", foe.hero)
    assert not foe.can_play(trap)
    announce(me, "Fire Blast", foe.hero)
    foe.play(trap)
    duel.resolve()
    assert foe.hero.damage == 4


def test_a_reward_is_interrupted_and_its_quest_stays_completed(duel, me, foe):
    grief = foe.hold("Astral Grief")
    foe.add_resources(1)
    me.add_resources(2)
    me.use(me.put("Evocation"))
    assert not foe.can_play(grief)
    me.use(quest := me.put("A Donation of Wool"))
    foe.play(grief)
    duel.resolve()
    assert (quest.face_down, len(me.hand), me.graveyard) == (True, 1, [])


def test_an_interrupted_card_is_followed_out_of_the_game_and_back(duel, me, foe):
    keldor = foe.put("Keldor the Lost")
    honored = foe.put(BIG, counters={"honor": 1})
    ally = announce(me, SMALL)
    foe.use(keldor)
    duel.resolve()
    assert (ally.zone, honored.counters) == ("removed", {})
    duel.next_turn()
    assert ally.zone == "removed"
    duel.next_turn()
    assert (ally.zone, ally.controller) == ("play", me.seat)


def test_what_cannot_be_interrupted_resolves(duel, me, foe):
    foe.put("Concentration Aura")
    announce(foe, "Lightning Bolt", me.hero)  # as an instant, on the other player's turn
    me.cast("Disarm Trap")
    assert me.hero.damage == 4


def test_feigning_death_clears_the_chain_and_ends_the_turn(duel, me, foe):
    feign = foe.hold("Feign Death")
    foe.add_resources(3)
    assert not foe.can_play(feign)
    me.hold(*[PET] * 9)
    announce(me, "Lightning Bolt", foe.hero)
    foe.play(feign)
    duel.resolve()
    assert (foe.hero.damage, duel.turn_player, len(me.hand)) == (0, foe, 9)  # CR 500.5
    assert (me.graveyard, foe.graveyard) == (["Lightning Bolt"], ["Feign Death"])


def test_feigning_death_ends_a_combat(duel, me, foe):
    me.attack(me.put(BIG), foe.hero)
    duel.advance("defend")
    foe.cast("Feign Death")
    assert (foe.hero.damage, duel.turn_player, duel.game.view(0)["combat"]) == (0, foe, None)


@pytest.mark.parametrize("retargets", [True, False])
def test_a_duplicate_keeps_x_and_may_take_a_new_target(me, foe, retargets):
    me.put("Lightning Overload")
    me.put("Chromatic Cloak")
    ally = foe.put(BIG)
    me.add_resources(2)
    me.cast("Aimed Shot", 2, foe.hero, ally if retargets else DONE)
    assert (foe.hero.damage, ally.damage) == ((3, 3) if retargets else (6, 0))
    assert sorted(me.graveyard) == ["Aimed Shot", "Lightning Overload"]


def test_a_duplicate_keeps_the_mode_and_each_targets_share(me, foe):
    me.put("Lightning Overload")
    first, second, third = (foe.put(BIG) for _ in range(3))
    me.cast("Surge of Lightning", 1, first, second, DONE, third, DONE)
    assert (first.damage, second.damage, third.damage) == (3, 4, 3)


def test_an_ongoing_ability_is_not_copied_and_a_duplicate_is_not_played(duel, me, foe):
    me.add_resources(2)
    me.use(me.put("Spellstrike Hood"))
    duel.resolve()
    me.cast("Dual Wield")
    me.cast("Fire Blast", foe.hero, DONE)
    me.cast("Fire Blast", foe.hero)
    assert (foe.hero.damage, len(logged(duel, "played"))) == (6, 3)


def test_an_interrupted_duplicate_ceases_to_exist(duel, me, foe):
    me.put("Lightning Overload")
    announce(me, "Fire Blast", foe.hero)
    duel.resolve_top(DONE)
    duplicate = Option(PICK, duel.game.view(foe.seat)["chain"][-1]["id"])
    announce(foe, "Disarm Trap", duplicate)
    duel.resolve()
    assert (foe.hero.damage, sorted(me.graveyard)) == (2, ["Fire Blast", "Lightning Overload"])


def test_only_a_single_target_is_changed(duel, me, foe):
    mine, theirs = me.put(BIG), foe.put(BIG)
    announce(me, "Vanquish", theirs)
    foe.cast("Spell Ricochet", True)
    assert (mine.zone, theirs.zone) == ("graveyard", "play")
    announce(me, "Chain Lightning", theirs, foe.hero, DONE)
    foe.cast("Spell Ricochet")
    assert (theirs.damage, foe.hero.damage) == (3, 2)


def test_an_attachment_enters_play_on_its_changed_target(me, foe):
    mine, theirs = me.put(BIG), foe.put(BIG)
    polymorph = announce(me, "Polymorph", theirs)
    foe.cast("Spell Ricochet", True)
    assert (polymorph.host, polymorph.controller) == (mine, me.seat)


def test_a_magnet_draws_opposing_links_only(me, foe):
    totem = foe.put("Grounding Totem")
    me.cast("Fire Blast")
    foe.cast("Fire Blast", me.hero)
    assert (totem.damage, me.hero.damage) == (2, 2)


def test_a_link_with_several_targets_must_include_the_magnet_unless_it_takes_none(duel, me, foe):
    totem = foe.put("Grounding Totem")
    me.cast("Chain Lightning", DONE)
    me.cast("Chain Lightning", foe.hero, me.hero)
    assert (foe.hero.damage, me.hero.damage, totem.damage) == (3, 2, 1)
    with pytest.raises(ScenarioError, match="does not answer"):
        me.cast("Chain Lightning", foe.hero, DONE)


def test_a_changed_target_is_free_of_magnets(me, foe):
    foe.put("Frost Presence")
    announce(me, "Lightning Bolt")
    foe.cast("Spell Ricochet", True)
    assert (me.hero.damage, foe.hero.damage) == (4, 0)


def test_targets_fall_at_random_among_the_legal_ones(duel, me, foe):
    lolly, untargetable = me.put("Lolly the Unsuspecting"), foe.put("Jubilee Arcspark")
    for _ in range(8):
        duel.adjust(lolly, damage=0)
        me.cast("Fire Blast")
    assert (me.hero.damage > 0, foe.hero.damage > 0, untargetable.damage) == (True, True, 0)


def test_opponents_cannot_target_what_shares_a_type_with_a_revealed_top_card(duel, me, foe):
    ally = foe.put(BIG)
    foe.put("Personal Weather Maker")
    me.add_resources(1)
    foe.add_resources(1)
    blast = me.hold("Fire Blast")
    assert me.can_target(blast, ally)
    foe.stack(SMALL)
    assert not me.can_target(blast, ally)
    assert foe.can_target(foe.hold("Fire Blast"), ally)
    assert duel.game.view(me.seat)["seats"][foe.seat]["deck_top"][0]["card"] == "HOA-192"


def test_later_targets_are_judged_by_earlier_ones(me, foe):
    dear, cheap, middling = foe.put("World in Flames"), foe.put("Dual Wield"), foe.put("Blade Flurry")
    me.cast("Chain Purge", dear, cheap, middling)
    assert [card.zone for card in (dear, cheap, middling)] == ["graveyard", "graveyard", "play"]


def test_targets_may_be_limited_by_their_combined_cost(me, foe):
    big, small, pet = foe.put(BIG), foe.put(SMALL), foe.put(PET)
    me.cast("Gathering of Wits", big, pet)
    assert [ally.controller for ally in (big, small, pet)] == [me.seat, foe.seat, me.seat]


def test_the_number_of_targets_may_be_counted_from_a_trait():
    duel, me, _ = seated("Gorebelly", "Elendril")
    helm, girdle = me.put(HELM, exhausted=True), me.put("Girdle of the Endless Pit", exhausted=True)
    me.use(me.put("Tanks for Everything, Dalaran"), helm)
    duel.resolve()
    assert (helm.exhausted, girdle.exhausted) == (False, True)

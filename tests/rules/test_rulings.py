"""Interactions that are often got wrong. Rule numbers are those of the Comprehensive Rules."""

import pytest
from support.deck_lists import complaints
from support.made_up import BOUNCE, DISPEL, aura, body, for_your_hero, spell

from wowtcg import powers as p
from wowtcg.testing import DONE, Scenario


def test_saurfang_attacks_baranka_and_both_are_destroyed(duel, me, foe):
    saurfang, baranka = me.put("High Overlord Saurfang"), foe.put("Grunt Baranka")
    me.attack(saurfang, baranka)
    duel.advance("defend")
    assert duel.chain == ["High Overlord Saurfang", "Grunt Baranka"]  # 708.1a
    duel.resolve()
    assert (saurfang.zone, baranka.zone) == ("graveyard", "graveyard")


def test_killing_searing_totem_in_response_does_not_stop_its_damage(duel, me, foe):
    totem, claw = foe.put("Searing Totem"), me.put("Bloodclaw")
    duel.advance("ready", claw)
    me.cast("Fire Blast", totem)
    assert (totem.zone, claw.zone) == ("graveyard", "graveyard")  # 707.3


def test_searing_totems_trigger_is_interrupted_if_its_target_leaves(duel, me, foe):
    foe.put("Searing Totem")
    claw = me.put("Bloodclaw")
    duel.advance("ready", claw)
    me.cast(BOUNCE, claw)
    assert claw.zone == "hand"
    assert [entry["event"] for entry in duel.game.events(0)][-1] == "interrupted"  # 709.2a


def test_bhenn_exhausts_a_proposed_attacker_so_that_no_combat_starts(duel, me, foe):
    voss = me.put("Voss Treebender")
    foe.add_resources(2)
    me.attack(voss, foe.hero)
    foe.play(foe.hold("Bhenn Checks-the-Sky"))
    duel.resolve_top(voss)
    assert (duel.chain[-1], duel.game.decision.seat) == ("Bhenn Checks-the-Sky", me.seat)  # 708.1b
    duel.resolve(True)  # had he attacked, Voss would have asked for a target
    assert (voss.exhausted, foe.hero.damage) == (True, 0)  # 601.3


def test_infernal_is_kept_with_a_card_drawn_in_response(duel, foe):
    infernal, quest = foe.put("Infernal"), foe.put("Your Fortune Awaits You")
    foe.add_resources(2)
    duel.advance("ready")
    foe.use(quest)
    duel.resolve(True)
    assert (infernal.controller, foe.graveyard) == (foe.seat, ["Krol Blade"])  # 709.2b


def test_infernal_changes_sides_if_nothing_is_discarded(duel, me, foe):
    infernal = foe.put("Infernal")
    duel.next_turn()
    assert infernal.controller == me.seat


@pytest.mark.parametrize(("damage", "zone"), [(0, "play"), (1, "graveyard")])
def test_brigg_destroys_only_an_ally_that_was_already_damaged(me, foe, damage, zone):
    donna = foe.put("Donna Calister", damage=damage)
    me.fight(me.put("Brigg"), donna)
    assert donna.zone == zone  # 703.4


def test_snipe_destroys_parvink_after_she_enters_and_nothing_later(me, foe):
    me.add_resources(3)
    parvink = me.hold("Parvink")
    me.play(parvink)
    foe.cast("Snipe")
    assert (parvink.zone, me.hand) == ("graveyard", ["Krol Blade"])  # 715.1
    assert me.cast("Brigg").zone == "play"


def test_cat_form_waits_in_the_graveyard_until_the_end_of_the_turn(duel, me, foe):
    form = me.put("Cat Form")
    me.add_resources(4)
    foe.cast(DISPEL, True)
    assert (form.zone, me.funds, me.can_play(form)) == ("graveyard", 2, False)
    duel.next_turn()
    assert form.zone == "hand"


def test_cat_form_stays_away_if_it_has_left_the_graveyard_meanwhile(duel, me, foe):
    form = me.put("Cat Form")
    me.add_resources(2)
    foe.cast(DISPEL, True)
    me.cast(spell(p.to_hand(p.IN_YOUR_GRAVEYARD), p.discard(1)))
    duel.next_turn()
    assert form.zone == "graveyard"  # 415.9b


def test_the_later_yoink_wins_until_it_leaves(me, foe):
    sword = me.put("Krol Blade")
    foe.put("Yoink!", on=sword)
    assert sword.controller == foe.seat
    mine = me.cast("Yoink!")
    assert sword.controller == me.seat  # 718.2b
    me.cast(DISPEL, mine)
    assert sword.controller == foe.seat  # 401.3b


def test_aspect_of_the_hawk_adds_to_a_ranged_weapons_combat_damage(me, foe):
    me.put("Aspect of the Hawk")
    me.add_resources(1)
    me.fight(me.hero, foe.hero, me.put("Blackcrow"))
    assert foe.hero.damage == 2  # 303.2b


@pytest.mark.parametrize("funds", [0, 1])
def test_nobody_is_made_to_pay_for_an_attack(duel, me, foe, funds):
    fury, lynda = me.put("Fury"), foe.put("Lynda Steele")
    me.add_resources(funds)
    foe.add_resources(1)
    foe.use(lynda, fury)
    duel.resolve()
    assert not me.can_pass()  # 600.2
    foe.put("Winter's Grasp")
    assert (me.can_pass(), me.can_attack(fury)) == (True, funds == 1)  # 600.3


def test_mocking_blow_and_sarmoth_leave_a_choice_of_both():
    table = Scenario.table(["Gorebelly", "Mazar", "Victoria Jaton"], [0, 1, 1])
    foe, me, friend = table.players
    fury, sarmoth = foe.put("Fury"), me.put("Sarmoth")
    defenders = [sarmoth, friend.hero, me.hero]
    friend.cast("Mocking Blow", fury)
    assert not foe.can_pass()
    assert [foe.can_attack(fury, defender) for defender in defenders] == [True, True, False]  # 601.2d
    me.put(aura(p.has(p.ALLY & p.YOURS, p.ELUSIVE)))
    friend.put(for_your_hero(p.ELUSIVE))
    assert [foe.can_attack(fury, defender) for defender in defenders] == [False, False, True]


def test_eskhandars_right_claw_cannot_pay_for_itself(duel, me):
    claw = me.hold("Eskhandar's Right Claw")
    assert not me.can_play(claw, way=1)  # 707.1a
    me.hold("Eskhandar's Right Claw")
    me.play(claw, way=1)
    duel.resolve()
    assert me.party == me.removed == ["Eskhandar's Right Claw"]


def test_a_quest_is_completed_once_and_helps_to_pay(duel, me):
    quest = me.put("Your Fortune Awaits You")
    me.add_resources(5)
    me.use(quest)
    assert (quest.face_down, quest.exhausted, me.funds, me.can_use(quest)) == (True, True, 3, False)  # 702.2
    duel.resolve()
    assert len(me.hand) == 1


def test_a_new_ally_with_ferocity_attacks_but_does_not_activate(duel, me):
    rayder, quest = me.cast("Rayder"), me.put("Hidden Enemies")
    me.add_resources(2)
    me.use(quest, 0)
    duel.resolve()
    assert (me.can_attack(rayder), me.can_use(rayder)) == (True, False)  # 701.3


def test_a_new_ally_protects_but_never_for_itself(duel, me, foe):
    guard = me.cast("Guardian Steppestrider")
    duel.next_turn()
    foe.fight(foe.put("Brigg"), guard)  # 602.2b: nothing is asked
    assert not guard.exhausted
    foe.fight(foe.put("Bloodclaw"), me.hero, DONE)
    foe.fight(foe.put("Vesh'ral"), me.hero, guard)
    assert (guard.damage, me.hero.damage) == (4, 3)


def test_unique_is_not_unlimited(me):
    assert "King Magni" in complaints(*["King Magni Bronzebeard"] * 5)  # 100.4
    assert not complaints(*["Ironforge Guards"] * 10)
    old = me.put("King Magni Bronzebeard")
    me.cast("King Magni Bronzebeard", old)
    assert me.party == me.graveyard == ["King Magni Bronzebeard"]  # 414.3a


def test_a_player_who_cannot_place_resources_places_none(me):
    quest = me.hold("Blueleaf Tubers")
    me.put(aura(p.has(p.YOU, p.CANT_PLACE_RESOURCES)))
    assert (me.can_place(quest), me.can_place(quest, face_up=True)) == (False, False)


def test_a_modifier_follows_a_cards_owner_and_only_harm_gets_past_it(me, foe):
    me.put(aura(p.has(p.ALLY & p.owned_by(p.OPPONENT), p.CANT_LEAVE_UNHARMED)))
    ally = foe.put(body(1, 2))
    me.cast(spell(p.gain_control(p.target(p.ALLY))))
    me.cast("Vanquish")
    assert (ally.zone, ally.controller) == ("play", me.seat)
    me.cast("Fire Blast", ally)
    assert ally.zone == "graveyard"


def test_a_player_who_cannot_draw_is_not_decked(duel, me, foe):
    foe.empty_deck()
    duel.advance("ready")
    me.cast("Brain Freeze")
    duel.advance("action")
    assert (foe.hand, duel.winners) == ([], None)

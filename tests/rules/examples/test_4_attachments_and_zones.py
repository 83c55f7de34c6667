"""The worked examples of CR chapter 4 on attachments, costs, tokens, resources, searching, uniqueness and zones."""

import pytest
from support.made_up import DISPEL, spell

from wowtcg import powers as p
from wowtcg.testing import DONE


def test_400_1_a_card_that_a_modifier_attaches_takes_its_attach_description_from_it(duel, me, foe):
    me.put("Icon of the Silver Crescent")
    ally, sword = me.put("Kor Cindervein"), me.put("Inventor's Focal Sword")
    me.cast("Vanquish", foe.hero)
    assert ally.host == foe.hero
    foe.put("Brigg")
    me.add_resources(2)
    me.use(sword)
    duel.resolve()  # Brigg is no hero, so there is nothing to ask
    assert ally.host == me.hero


def test_400_7c_x_is_0_for_an_attachment_that_moves(duel, me, foe):
    ally, sword = me.put("Kor Cindervein"), me.put("Inventor's Focal Sword")
    duel.next_turn()
    foe.add_resources(5)
    foe.play(control := foe.hold("Mind Control"))
    duel.resolve()
    me.put("Brigg")
    me.add_resources(4)
    me.use(sword)
    duel.resolve()
    assert (control.host, ally.controller) == (ally, foe.seat)

    me.cast(spell(p.create(p.token("Wisp", atk=0, health=1)), p.ready(p.WEAPON)))
    wisp = me.find("Wisp")
    me.use(sword)
    duel.resolve()
    assert (control.host, control.controller) == (wisp, foe.seat)
    assert (wisp.controller, ally.controller) == (foe.seat, me.seat)
    foe.cast("Bloodclaw")
    assert control.zone == "graveyard"


@pytest.mark.parametrize("has_another", [True, False])
def test_400_7c_an_attachment_moves_only_to_what_it_describes_and_does_not_resolve_again(duel, me, foe, has_another):
    ally, sword = me.put("Kor Cindervein"), me.put("Inventor's Focal Sword")
    roots = foe.put("Entangling Roots", on=ally)
    host = foe.put("Jubilee Arcspark") if has_another else ally
    me.add_resources(2)
    me.use(sword)
    duel.resolve()
    assert (roots.host, host.exhausted) == (host, False)


def test_403_6b_a_resource_cost_is_the_same_in_a_corner_and_in_a_text_box(duel, me):
    me.add_resources(5)
    me.play(me.hold("Tracker Gallen"))
    duel.resolve()
    assert me.funds == 3
    me.use(me.put("Evocation"))
    assert me.funds == 1


def test_404_2_a_token_with_no_name_is_named_for_its_tag(me):
    me.put("High Priestess Tyrande Whisperwind")
    me.cast("Vanquish")
    assert me.party == ["Wisp"]
    assert me.find("Wisp").has_tag("Wisp")


def test_410_6c_an_attachment_checks_its_host_description_only(duel, me, foe):
    dragonling = foe.put("Arcanite Dragonling")
    foe.add_resources(1)
    foe.use(dragonling)
    duel.resolve()
    turned = me.cast("Turn the Blade")
    duel.next_turn()
    assert (turned.zone, turned.host) == ("play", dragonling)


def test_412_1b_a_face_down_resource_is_blank_as_it_leaves_play(duel, me):
    me.place(resource := me.hold("Fire Blast"))
    duel.resolve()
    readiness = me.cast("Readiness")
    me.play(me.hold("Nalonae"), resource, way=1)
    assert (resource.zone, readiness.zone) == ("graveyard", "removed")


def test_412_2_a_targeted_resource_pays_a_cost_now_but_none_later(duel, me, foe):
    foe.add_resources(2)
    first, second = foe.resources
    me.add_resources(5)
    me.play(me.hold("Lobotomize"), first)
    foe.play(foe.hold("Fire Blast"), me.hero)
    duel.resolve()
    assert (first.zone, me.hero.damage, foe.funds) == ("graveyard", 2, 1)
    me.cast("Lobotomize", second)
    assert not foe.can_play(foe.hold("Fire Blast"))


@pytest.mark.parametrize(
    ("answers", "hand", "shuffles"),
    [
        ((True, "Cat Form"), ["Cat Form"], 1),
        ((True, "Bear Form"), ["Bear Form"], 1),
        ((True, DONE), [], 1),
        ((False,), ["Bear Form"], 0),
    ],
)
def test_413_3_a_search_of_deck_and_or_graveyard_shuffles_only_a_deck_that_was_searched(
    duel, me, answers, hand, shuffles
):
    me.stack("Cat Form")
    me.bury("Bear Form")
    me.cast("Swiftshift", *answers)
    assert me.hand == hand
    assert [entry["event"] for entry in duel.game.events(0)].count("shuffled") == shuffles


def test_414_1_uniqueness_is_repaired_between_waves_of_checks(me):
    goldenmoon, fury, hootie = me.put("Goldenmoon"), me.put("Fury"), me.put("Hootie")
    me.cast("Fire Blast", goldenmoon, fury)
    assert (fury.zone, hootie.zone) == ("graveyard", "play")


def test_414_3b_the_controller_chooses_which_card_of_a_limited_tag_to_keep(me):
    first = me.put("Searing Totem")
    second = me.cast("Searing Totem", first)
    assert (first.zone, second.zone) == ("graveyard", "play")


@pytest.mark.parametrize("stays", [True, False])
def test_415_9b_a_link_follows_a_card_only_while_it_stays_where_it_went(duel, me, stays):
    form = me.put("Cat Form")
    me.add_resources(2)
    me.cast(DISPEL, True)
    if not stays:
        me.cast(spell(p.remove_from_game(p.IN_GRAVEYARD), p.to_graveyard(p.REMOVED)))
    duel.next_turn()
    assert form.zone == ("hand" if stays else "graveyard")

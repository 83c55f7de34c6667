"""The worked examples of CR 701 to 710: powers, targets, and adding and resolving links."""

import pytest
from support.made_up import DISPEL, body, spell

from wowtcg import powers as p


def test_701_4_once_per_turn_counts_an_interrupted_use_and_only_that_card(duel, me, foe):
    moorf, ally = me.put("Elder Moorf"), me.put("Brigg")
    me.add_resources(3)
    me.use(moorf, ally)
    foe.cast("Fire Blast", ally)
    assert not me.can_use(moorf)
    assert me.can_use(me.cast("Elder Moorf"))


def test_701_4a_a_power_that_returns_is_still_used_up(duel, me):
    moorf = me.put("Elder Moorf")
    me.add_resources(2)
    me.use(moorf)
    duel.resolve()
    me.cast("Polymorph")
    me.cast(DISPEL)
    assert (me.funds, me.can_use(moorf)) == (1, False)
    duel.next_turn()
    assert me.can_use(moorf)


def test_702_2_a_quest_pays_for_itself_and_stays_a_resource(duel, me):
    me.place(quest := me.hold("A Donation of Wool"), face_up=True)
    duel.resolve()
    me.use(quest)
    assert (quest.exhausted, quest.face_down) == (True, True)
    duel.next_turn(of=me)
    assert me.funds == 1


@pytest.mark.parametrize(("held", "discards", "damage"), [(3, False, 5), (4, False, 4), (4, True, 5)])
def test_703_2_a_double_check_must_hold_as_it_triggers_and_as_it_resolves(duel, me, foe, held, discards, damage):
    me.put("Lei of Lilies")
    me.hold(*["Fury"] * held)
    duel.adjust(me.hero, damage=5)
    duel.advance("ready", of=me)
    assert duel.chain == (["Lei of Lilies"] if held == 4 else [])
    if discards:
        me.cast(spell(p.discard(1)))
    duel.resolve()
    assert me.hero.damage == damage


def test_703_3a_a_power_that_triggers_outside_play_is_active_only_where_it_is_revealed(duel, me):
    me.place(hidden := me.hold("Bimble Blackout"))
    duel.resolve()
    me.cast(spell(p.remove_from_game(p.RESOURCE)))
    assert (hidden.zone, me.hand) == ("removed", [])
    me.bury("Bimble Blackout")
    me.cast(spell(p.remove_from_game(p.ALLY & p.IN_GRAVEYARD)))
    assert len(me.hand) == 1

    me.stack("Jubilee Arcspark")
    me.use(me.put("For Great Honor"))
    duel.resolve("Jubilee Arcspark")
    assert len(me.hand) == 3


def test_703_3b_a_power_may_be_active_in_two_zones(me):
    me.bury("Dimzer the Prestidigitator")
    assert me.cast("Brigg").damage == 0
    dimzer = me.cast("Dimzer the Prestidigitator", True)
    ally = me.cast("Kor Cindervein", True)
    assert (dimzer.damage, ally.damage, me.hand.count("Krol Blade")) == (1, 1, 2)


def test_703_3c_a_power_that_arrives_with_its_event_triggers(duel, me, foe):
    kaal, watcher, ally = me.put("Kaal Soulreaper"), me.bury("Watcher Mal'wi"), foe.bury("Bloodclaw")
    me.add_resources(7)
    me.use(kaal)
    duel.resolve_top()
    assert (watcher.zone, ally.zone) == ("play", "play")
    duel.resolve()
    assert ally.zone == "graveyard"


@pytest.mark.parametrize(("damage", "zone"), [(0, "play"), (1, "graveyard")])
def test_703_4_a_trigger_sees_the_game_as_it_was_before_the_damage(me, foe, damage, zone):
    ally = foe.put(body(0, 9), damage=damage)
    me.fight(me.put("Brigg"), ally)
    assert ally.zone == zone


def test_706_1b_a_target_is_in_play_unless_it_says_otherwise(me, foe):
    ranthus = me.put("Ranthus Adler")
    me.add_resources(1)
    allies = (foe.put("Brigg"), me.bury("Fury"), me.hold("Hootie"))
    assert [me.can_target(ranthus, ally) for ally in allies] == [True, False, False]


def test_706_1c_a_given_power_picks_its_target_when_it_is_used(duel, me, foe):
    ally = me.put("Kor Cindervein")
    me.cast("Face Smash")
    latecomer = foe.put("Brigg")
    me.use(ally, latecomer)
    duel.resolve()
    assert latecomer.zone == "graveyard"


def test_706_2_a_changed_target_must_fit_as_the_links_controller_reads_it(duel, me, foe):
    me.add_resources(5)
    me.play(judgement := me.hold("Judgement of Wisdom"))
    foe.cast("Spell Reflection")
    assert judgement.host == foe.hero
    me.add_resources(3)
    me.play(me.hold("Lightning Bolt"), foe.hero)
    foe.cast("Spell Reflection")
    assert (me.hero.damage, foe.hero.damage) == (4, 0)


@pytest.mark.parametrize("way", [0, 1])
def test_707_1f_targets_and_costs_come_as_a_link_is_added_and_other_choices_as_it_resolves(duel, me, foe, way):
    shield = foe.put("Aegis of the Vindicator")
    foe.add_resources(3)
    me.add_resources(3)
    me.play(me.hold("Lightning Bolt"), foe.hero)
    foe.play(foe.hold("Shield Bash"), me.hero, way=way)
    assert (foe.funds, shield.exhausted) == ((3, True) if way else (0, False))
    duel.resolve(True)
    assert (me.hero.damage, foe.hero.damage, me.graveyard) == (1, 0, ["Lightning Bolt"])


def test_708_1a_the_turn_players_trigger_goes_on_the_chain_first(duel, me, foe):
    voss, donna = me.put("Voss Treebender"), foe.put("Donna Calister", exhausted=True)
    me.attack(voss, foe.hero)
    duel.advance("attack", donna)
    assert duel.chain == ["Voss Treebender", "Donna Calister"]
    duel.resolve_top()
    assert not donna.exhausted
    duel.resolve(True)
    assert (donna.exhausted, foe.hero.damage) == (True, 2)


def test_708_3_an_optional_trigger_targets_first_and_asks_later(duel, me, foe):
    me.add_resources(6)
    me.play(me.hold("Hur Shieldsmasher"))
    duel.resolve_top()
    assert duel.chain == []
    helm, cloak = foe.put("Golem Skull Helm"), foe.put("Chromatic Cloak")
    me.play(me.hold("Hur Shieldsmasher"))
    duel.resolve_top(helm)
    assert duel.chain == ["Hur Shieldsmasher"]
    duel.resolve(True)
    assert (helm.zone, cloak.zone) == ("graveyard", "play")


def test_709_2a_a_link_whose_targets_are_all_illegal_does_nothing(duel, me, foe):
    ally = foe.put("Brigg")
    me.add_resources(2)
    me.play(me.hold("Charge"), ally)
    foe.cast("Blessing of Freedom", ally)
    assert (ally.exhausted, me.hand) == (False, [])
    assert not me.can_target(me.hold("Charge"), ally)


@pytest.mark.parametrize(
    ("held", "answers", "zone"), [(2, [True], "play"), (2, [False], "graveyard"), (1, [], "graveyard")]
)
def test_709_2b_a_price_is_paid_whole_or_not_at_all(duel, me, held, answers, zone):
    stand = me.put("Last Stand")
    me.hold(*["Fury"] * held)
    duel.advance("ready", of=me)
    duel.resolve(*answers)
    assert (stand.zone, len(me.hand)) == (zone, 0 if zone == "play" else held)


def test_709_2b_nobody_chooses_what_cannot_be_done(duel, me, foe):
    foe.put("Crown of Destruction")
    safe, armor = me.put(body(1, 1, p.CANT_BE_DESTROYED)), me.put("Golem Skull Helm")
    duel.next_turn()
    assert (safe.zone, armor.zone) == ("play", "graveyard")


def test_709_2d_a_source_that_has_left_is_read_as_last_known(duel, me, foe):
    ally, kryton = foe.put(body(1, 5), damage=4), me.put("Kryton Barleybeard")
    fireball = me.put("Fireball", on=ally)
    me.add_resources(2)
    duel.advance("ready", of=me)
    me.use(kryton)
    duel.resolve()
    assert (fireball.zone, ally.zone) == ("hand", "graveyard")


@pytest.mark.parametrize(("survives", "drawn"), [(True, 3), (False, 1)])
def test_709_2f_if_you_do_asks_whether_it_was_done(duel, me, survives, drawn):
    me.add_resources(3)
    me.use(me.put("Tooga's Quest"))
    duel.resolve()
    if not survives:
        me.cast("Vanquish")
    duel.next_turn(of=me)
    assert (me.party, len(me.hand)) == ([], drawn)


def test_709_2f_what_was_replaced_was_not_done(me, foe):
    foe.put("Dramla Lifebender")
    baranka, sacrifice = foe.put("Grunt Baranka"), foe.put("Ritual Sacrifice")
    assert not foe.can_use(sacrifice)
    attacker = me.put("Kor Cindervein")
    me.fight(attacker, baranka)
    assert (baranka.zone, attacker.zone) == ("removed", "play")


@pytest.mark.parametrize(("greatsword", "damage"), [(False, 3), (True, 0)])
def test_710_1b_a_card_enters_exhausted_and_damaged_unless_it_has_lost_that_power(duel, me, foe, greatsword, damage):
    me.put("Circle of Life")
    me.put("Manthos the Recently Sewn")
    me.stack("Manthos the Recently Sewn")
    if greatsword:
        foe.put("Greatsword of Horrid Dreams")
    me.cast("Vanquish", True, "Manthos the Recently Sewn")
    manthos = me.find("Manthos the Recently Sewn")
    assert (manthos.zone, manthos.exhausted, manthos.damage) == ("play", True, damage)
    exhausted = [entry["card"]["id"] for entry in duel.game.events(0) if entry["event"] == "exhausted"]
    assert manthos.card.id not in exhausted

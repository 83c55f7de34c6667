"""Each kind of decision has a control, and using it does what the player meant."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect
from support.boards import at_the_crossroads

from wowtcg.raids.base import announcements
from wowtcg.testing import Scenario
from wowtcg.testing.raid import RaidScenario

pytestmark = pytest.mark.slow

COVERED = set()
EDGE = {"x": 22, "y": 50}  # of a card in a full hand, which the next one does not cover


def covers(*kinds):
    COVERED.update(kinds)
    return lambda test: test


def test_every_kind_of_decision_is_covered():
    kinds_and_verbs = (files("wowtcg.engine.model") / "decision.py").read_text("utf-8").split("# Kinds of decision.")[1]
    kinds = set(re.findall(r'Final = "(\w+)"', kinds_and_verbs.split("# Verbs")[0]))
    kinds |= {word for name, word in vars(announcements).items() if name.endswith("_DECISION")}
    assert kinds == COVERED


def expect_in_log(screen, words):
    expect(screen.page.locator("#log")).to_contain_text(words)


def test_the_person_still_leads_when_bots_are_added(visit):
    screen = visit()
    screen.page.locator("#raid").get_by_role("button", name="Set up…").click()
    for _ in range(2):
        screen.button("Add a raider").click()
    screen.button("Start").click()
    screen.asked("route")


@covers("route", "mulligan")
def test_the_leader_picks_a_quarter_and_a_hand(visit):
    screen = visit(briefings=True)
    screen.button("Raid with two bots").click()
    screen.asked("route")
    screen.page.locator(".gate", has_text="Plague").get_by_role("button", name="Enter").click()
    expect(screen.page.locator(".briefing")).to_contain_text("raises a skeleton")
    screen.button("To battle").click()
    screen.asked("mulligan")
    screen.verb("yes").click()
    expect_in_log(screen, re.compile("new hand|mulligan"))


@covers("priority", "target")
def test_a_card_is_played_at_a_target_or_cancelled(sit, duel, me, foe):
    me.add_resources(4)
    me.hold("Vanquish")
    doomed, spared = foe.put("Vaerik Proudhoof"), foe.put("Benethor Draigo")
    screen = sit(duel)
    screen.named("Vanquish").click()
    screen.asked("target")
    expect(screen.page.locator("[data-light=target]")).to_have_count(2)
    screen.button("Cancel").click()
    screen.asked("priority")
    screen.named("Vanquish").click()
    screen.asked("target")
    screen.piece(doomed).click()
    expect(screen.piece(doomed)).to_have_count(0)
    expect(screen.piece(spared)).to_be_visible()


@covers("defender", "strike")
def test_a_hero_picks_a_defender_and_strikes(sit, duel, me, foe):
    me.add_resources(1)
    me.put("Krol Blade")
    foe.put("Crazy Igvand", exhausted=True)
    duel.game.choose(f"attack:{me.hero.card.id}")
    screen = sit(duel)
    screen.asked("defender")
    screen.named("Crazy Igvand").click()
    screen.play_until(".strip[data-kind=strike]")
    screen.page.keyboard.press("Space")
    screen.play_until(".strip[data-main]")
    expect(screen.health("Crazy Igvand")).to_have_text("3")


@covers("protect", "armor")
def test_an_attack_is_met_by_a_protector_and_then_by_armor(sit, duel, me, foe):
    attackers = [me.put("Vaerik Proudhoof"), me.put("Benethor Draigo")]
    protector, helm = foe.put("Crazy Igvand"), foe.put("Golem Skull Helm")
    screen = sit(duel, "here", "here")
    for attacker, kind, answer in zip(attackers, ("protect", "armor"), (protector, helm), strict=True):
        screen.play_until(".strip[data-main]")
        screen.piece(attacker).click()
        screen.piece(foe.hero).click()
        screen.play_until(f".strip[data-kind={kind}]")
        screen.piece(answer).click()
    screen.play_until(".strip[data-main]")
    expect(screen.health("Crazy Igvand")).to_have_text("1")
    expect(screen.health("Gorebelly")).to_have_text("29")


@covers("choose")
def test_cards_in_a_deck_are_chosen_from_a_tray(sit, duel, me):
    me.add_resources(4)
    me.stack("Parvink", "Kor Cindervein")
    quest = me.put("The Missing Diplomat")
    screen = sit(duel)
    screen.piece(quest).click()
    screen.play_until(".strip[data-kind=choose]")
    screen.button("See the table").click()
    expect(screen.page.locator(".tray")).to_be_hidden()
    screen.button("Back to the choice").click()
    screen.named("Parvink", ".tray").click()
    expect(screen.named("Parvink", ".hand")).to_be_visible()


@covers("may")
def test_a_may_is_answered_yes(sit, duel, me, foe):
    me.add_resources(3)
    me.hold("Hur Shieldsmasher")
    helm = foe.put("Golem Skull Helm")
    screen = sit(duel)
    screen.named("Hur Shieldsmasher").click()
    screen.play_until(".strip[data-kind=may]")
    screen.verb("yes").click()
    expect(screen.piece(helm)).to_have_count(0)


@covers("mode")
def test_a_mode_is_picked_by_its_words(sit, duel, me, foe):
    me.add_resources(5)
    me.hold("Natural Selection")
    duel.adjust(me.hero, damage=5)
    screen = sit(duel)
    screen.named("Natural Selection").click()
    screen.asked("mode")
    screen.page.locator(".tray [data-option]", has_text="heals").click()
    screen.asked("target")
    screen.piece(me.hero).click()
    expect(screen.health("Elendril")).to_have_text("26")


@covers("x")
def test_x_is_set_with_a_slider(sit, duel, me, foe):
    me.add_resources(6)
    me.hold("Aimed Shot")
    screen = sit(duel)
    screen.named("Aimed Shot").click()
    screen.asked("x")
    expect(screen.page.locator(".tray output")).to_have_text("5")
    screen.button("Less").click()
    screen.button("Confirm").click()
    screen.asked("target")
    screen.piece(foe.hero).click()
    expect(screen.health("Gorebelly")).to_have_text("26")


def test_a_large_amount_is_divided_with_sliders_and_confirmed_once(sit):
    raid = RaidScenario.against("Gluth", ["Gorebelly", "Thangal"], leader=1)
    raid.boss_player.add_resources(5)
    raid.boss_player.hold("Meteor")
    raid.boss_player.play("Meteor")
    screen = sit(raid, "easy", "here", "easy")
    screen.page.get_by_role("slider", name="Gorebelly").fill("11")
    expect(screen.page.locator(".tray")).to_contain_text("Left to assign: 4")
    screen.page.get_by_role("slider", name="Thangal").press("End")
    expect(screen.page.locator(".shares output")).to_have_text(["11", "4"])
    screen.button("Confirm").click()
    expect_in_log(screen, "11 fire damage")
    expect_in_log(screen, " 4 fire damage")


@covers("name")
def test_a_card_is_named_by_searching(sit, duel, me):
    me.add_resources(8)
    quest = me.put("Manhunt")
    screen = sit(duel)
    screen.piece(quest).click()
    screen.play_until(".strip[data-kind=name]")
    screen.page.keyboard.type("parvin")
    screen.page.locator(".tray [data-option]", has_text="Parvink").click()
    expect_in_log(screen, "Parvink")


def take_in_hand(screen, setting):
    screen.button("Settings").click()
    screen.page.get_by_label(setting).check()
    screen.button("Close").click()


@covers("payment")
def test_payment_by_hand_spares_what_the_player_wants(sit, duel, me):
    quest = me.put("In Dreams")
    me.add_resources(2)
    me.hold("Crazy Igvand")
    screen = sit(duel)
    take_in_hand(screen, "Pay by hand")
    screen.named("Crazy Igvand").click()
    for ready in (3, 2):
        expect(screen.page.locator(".tray [data-light=target]")).to_have_count(ready)
        screen.named("Krol Blade", ".tray").first.click()
    expect(screen.named("Crazy Igvand", ".near")).to_be_visible()
    expect(screen.piece(quest)).not_to_have_attribute("data-exhausted", "")


@covers("trigger_order")
def test_triggers_are_put_in_order(sit, duel, me):
    me.put("Infernal")
    me.put("Lady Kath")
    screen = sit(duel)
    take_in_hand(screen, "Order triggers by hand")
    screen.button("End turn").click()
    screen.asked("trigger_order")
    expect(screen.page.locator(".tray [data-option]")).to_have_count(2)
    screen.page.locator(".tray [data-option]", has_text="Lady Kath").click()
    expect_in_log(screen, re.compile("Lady Kath triggered.*Infernal triggered"))


@covers("replacement")
def test_replacements_are_put_in_order(sit, duel, me, foe):
    me.add_resources(1)
    me.put("World in Flames")
    me.put("Chromatic Cloak")
    me.hold("Fire Blast")
    screen = sit(duel)
    take_in_hand(screen, "Order triggers by hand")
    screen.drag(screen.named("Fire Blast"), screen.piece(foe.hero))
    screen.play_until(".strip[data-kind=replacement]")
    screen.page.locator(".tray [data-option]", has_text="World in Flames").click()
    expect(screen.health("Gorebelly")).to_have_text("25")


@covers("uniqueness", "keep_location", "hand_limit")
def test_what_is_too_many_is_given_up(sit, duel, me):
    me.add_resources(3)
    old_blade, old_city = me.put("Krol Blade"), me.put("Orgrimmar")
    me.hold("Scarlet Kris", "Thunder Bluff", "King Magni Bronzebeard", *["Warchief Thrall"] * 7)
    screen = sit(duel)
    screen.named("Scarlet Kris").click(position=EDGE)
    screen.asked("uniqueness")
    screen.piece(old_blade).click()
    expect(screen.piece(old_blade)).to_have_count(0)
    screen.named("Thunder Bluff").click(position=EDGE)
    screen.asked("keep_location")
    screen.named("Thunder Bluff").click()
    expect(screen.piece(old_city)).to_have_count(0)
    screen.button("End turn").click()
    screen.asked("hand_limit")
    screen.named("King Magni").click(position=EDGE)
    expect_in_log(screen, "discarded King Magni")


@covers("stay_exhausted")
def test_a_card_may_stay_exhausted(sit):
    duel = Scenario.duel()
    helwen = duel.players[1].put("Helwen", exhausted=True)
    screen = sit(duel, "easy", "here")
    screen.play_until(".strip[data-kind=stay_exhausted]")
    screen.verb("yes").click()
    screen.play_until(".strip[data-main]")
    expect(screen.piece(helwen)).to_have_attribute("data-exhausted", "")


@covers("damage_order")
def test_damage_that_wears_out_a_shield_is_put_in_order(sit, duel, me, foe):
    ally = foe.put("Kor Cindervein")
    foe.cast("Desperate Block", ally)
    me.add_resources(9)
    me.play(me.hold("Wand of Prismatic Focus"))
    duel.resolve_top()
    screen = sit(duel, "easy", "here")
    screen.play_until(".strip[data-kind=damage_order]")
    screen.page.locator(".tray [data-option]", has_text="Frost").click()
    expect(screen.page.locator(".tray [data-option]", has_text="Frost")).to_have_count(0)
    expect(screen.page.locator(".tray [data-option]", has_text="Fire")).to_be_visible()


@covers("bottom_order")
def test_cards_are_arranged_under_a_thin_deck(sit, duel, me):
    me.empty_deck()
    me.stack("Krol Blade", "Fury", "Parvink", "Vanquish")
    me.add_resources(2)
    me.hold("Eagle Eye")
    screen = sit(duel)
    screen.named("Eagle Eye").click()
    screen.play_until(".strip[data-kind=choose]")
    screen.named("Krol Blade", ".tray").click()
    screen.asked("bottom_order")
    screen.named("Vanquish", ".tray").click()
    expect(screen.named("Vanquish", ".tray")).to_have_count(0)
    screen.page.locator(".tray").get_by_text("Keep this order").click()
    screen.asked("priority")


@covers("leader")
def test_a_new_leader_is_named_by_their_hero(sit):
    raid = RaidScenario.against("Patchwerk", leader=1)
    fallen, _, heir = raid.raiders
    raid.adjust(fallen.hero, damage=29)
    screen = sit(raid, "here", "here", "here", "here")
    screen.play_until(".strip[data-main]")
    screen.drag(screen.piece(raid.boss), screen.piece(fallen.hero))
    screen.play_until(".strip[data-kind=leader]")
    screen.piece(heir.hero).click()
    expect(screen.page.locator('.plate[data-seat="3"]').get_by_label("Raid leader")).to_be_visible()


def test_the_way_on_says_which_places_reset_and_revive(sit):
    gates = sit(at_the_crossroads(), "link", "here").page.locator(".gate[data-open]")
    expect(gates.locator("strong")).to_contain_text(["revives the fallen"] * 3 + ["Nothing is reset"])

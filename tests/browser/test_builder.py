"""The deck builder and the card browser, used as a player would."""

import multiprocessing
import re
from contextlib import closing
from dataclasses import replace
from multiprocessing.connection import wait

import httpx
import pytest
from playwright.sync_api import expect
from support.browsing import PATIENCE_MS, Screen
from support.building import copies, find, name_and_save, offer, paste, size

from wowtcg import load_deck
from wowtcg.decks.library import Library
from wowtcg.tables import Store
from wowtcg.web.access import Access

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_unsaved_edits")]


def test_a_deck_is_built_saved_exported_imported_and_played(visit, tmp_path):
    screen = visit("/decks")
    page = screen.page
    page.get_by_role("link", name="New deck").click()
    find(screen, "Elendril").click()
    page.get_by_role("group", name="Type").wait_for()
    parvink = find(screen, "Parvink")
    for _ in range(5):
        parvink.click()
    expect(copies(screen, "Parvink")).to_have_text("4")
    parvink.click(button="right")
    expect(page.locator(".legality")).to_contain_text("this one has 3")
    screen.button("Fill the rest").click()
    expect(page.locator(".legality")).to_have_text("Legal, and ready to play")
    name_and_save(screen, "夜袭 <b>")
    built = Library().load("夜袭 <b>")
    assert (built.hero.name, len(built.cards)) == ("Elendril", 60)

    screen.button("Export").click()
    page.get_by_label("CSV").click()
    expect(page.get_by_label("Deck list")).to_have_value(re.compile('"Parvink",[34],'))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "out.csv")

    page.goto("/decks")
    expect(page.locator(".own")).to_contain_text("夜袭 <b>")
    screen.button("Import").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "out.csv")
    expect(size(screen)).to_have_text("60")
    name_and_save(screen, "Again")
    assert Library().load("Again").cards == built.cards

    screen.button("Play this deck").click()
    screen.button("Duel a bot").click()
    screen.play_until(".strip[data-main]")
    expect(screen.named("Elendril", ".near")).to_be_visible()
    hand = page.locator(".hand .card[data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    assert len(hand) >= 7
    assert set(hand) <= {card.key for card in built.cards}


def test_lines_that_gave_no_card_wait_to_be_mended_through_a_reload(visit):
    screen = visit("/decks")
    page = screen.page
    paste(screen, "Hero: Elendrill\n4 Parvnk\n2 Vile Watcher\n3 Fire Blast\n1 Zzqqx Wvvk")
    screen.button("Use Elendril").click()
    page.reload()
    expect(page.locator(".unread")).to_have_count(3)
    screen.button("Use Parvink").click()
    expect(copies(screen, "Parvink")).to_have_text("4")
    page.locator(".unread", has_text="Betrayal of the Guardian").get_by_role("button", name="Find another…").click()
    find(screen, "Vanquish").click()
    expect(copies(screen, "Vanquish")).to_have_text("2")
    screen.button("Leave it out").click()
    screen.button("Remove the cards that this deck can't hold").click()
    expect(size(screen)).to_have_text("6")
    page.keyboard.press("Control+z")
    expect(copies(screen, "Fire Blast")).to_have_text("3")


def test_edits_outlive_the_tab_and_never_replace_another_deck_unasked(visit):
    Library().save(replace(load_deck("shaman"), name="Taken"))
    screen = visit("/decks/edit?deck=bundled:hunter")
    screen.page.locator(".entry-name").first.drag_to(screen.page.locator("[data-pile=side]"))
    expect(screen.page.locator("[data-pile=side]")).to_have_text("Side deck11")
    screen.page.get_by_label("Deck name").fill("Taken")
    later = Screen(screen.page.context.new_page())
    screen.page.close()

    later.page.goto("/decks")
    later.page.locator(".deck-box", has_text="Not saved yet").get_by_role("link").click()
    expect(size(later)).to_have_text("59")
    later.button("Save the deck").click()
    later.button("Replace it").wait_for()
    assert Library().load("Taken").hero is load_deck("shaman").hero
    later.button("Replace it").click()
    later.button("Saved").wait_for()
    assert len(Library().load("Taken").side) == 11
    assert later.errors == []


def test_a_guest_on_a_phone_keeps_a_deck_and_brings_it_to_the_table(visit, address, monkeypatch):
    order = {"mode": "duel", "seats": [{"player": "link"}, {"player": "bot", "level": "easy"}]}
    table = httpx.post(f"{address}/api/tables", json=order, trust_env=False).raise_for_status().json()
    with closing(Store()) as store:
        key = store.heading(table["id"]).participants.people[-1].key
    monkeypatch.setattr(Access, "is_host", lambda *_: False)
    screen = visit(f"/t/{key}", size=(390, 844), has_touch=True)
    page = screen.page
    page.get_by_role("link", name="Deck builder").click()
    paste(screen, "Name: Mine\nHero: Litori Frostburn\n4 Fire Blast")
    name_and_save(screen, "A guest's own")
    screen.button("Fill the rest").click()
    expect(size(screen)).to_have_text("60")
    page.reload()
    expect(size(screen)).to_have_text("60")
    expect(page.locator("[data-tab=lab]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    screen.button("Bring to the table").click()
    expect(screen.named("Litori Frostburn", ".near")).to_be_attached()
    assert "A guest's own" not in Library()
    page.goto("/decks")
    expect(page.locator(".own .deck-box")).to_have_text(re.compile("^A guest's own.*60 cards$"))


def test_two_versions_are_compared_live_and_stopping_ends_the_workers(visit):
    screen = visit("/decks/edit?deck=bundled:hunter")
    page = screen.page
    page.locator(".entry .stepper button").first.click()
    screen.button("Test this deck").click()
    screen.button("Start the test").click()
    expect(page.get_by_role("dialog")).to_contain_text("this one has 59")
    page.keyboard.press("Escape")
    screen.button("Add cards").click()
    find(screen, "Vanquish").click()
    screen.button("Test this deck").click()
    page.get_by_label("Compare with").select_option(label="The version that I opened")
    page.get_by_label("Number of games").select_option("10000")
    screen.button("Start the test").click()
    expect(page.locator(".gauge strong")).to_have_text([re.compile(r"\d%")] * 2)
    expect(page.locator(".sheet").first).to_contain_text("Seeds played with both")
    workers = multiprocessing.active_children()
    screen.button("Stop the test").click()
    expect(page.locator(".caption")).to_contain_text("Stopped early")
    assert workers
    assert all(wait([worker.sentinel], PATIENCE_MS / 1000) for worker in workers)


def test_the_card_browser_finds_raid_cards_in_chinese_and_scrolls_on(visit):
    screen = visit("/cards", locale="zh-TW")
    page = screen.page
    page.locator(".offer").last.scroll_into_view_if_needed()
    page.locator(".offer").nth(40).wait_for()
    page.get_by_label("副本卡牌").click()
    page.get_by_role("searchbox").fill("克尔苏加德")
    offer(screen, "科爾蘇加德").click()
    expect(page.get_by_role("dialog")).to_contain_text("任何玩家的套牌都不能包含它")

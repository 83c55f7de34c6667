"""Formats, printing, and the lab's field and suggestions, used as a player would."""

import re

import pytest
from playwright.sync_api import expect
from support.building import copies, name_and_save, paste, size

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_unsaved_edits")]


def test_a_deck_is_built_and_played_in_its_format(visit):
    screen = visit("/decks")
    page = screen.page
    paste(screen, "Hero: Elendril\n4 Parvink\n2 A Rare Bean")
    page.get_by_label("The deck's format").select_option("azeroth-block")
    expect(page.locator(".legality")).to_contain_text("A Rare Bean is not in Azeroth block: it was printed only in")
    page.get_by_role("searchbox").fill("A Rare Bean")
    expect(page.locator(".found")).to_have_text("0 cards found")
    screen.button("Remove the cards that this deck can't hold").click()
    screen.button("Fill the rest").click()
    expect(page.locator(".legality")).to_have_text("Legal, and ready to play")
    name_and_save(screen, "Old school")
    page.reload()
    expect(page.get_by_label("The deck's format")).to_have_value("azeroth-block")
    screen.button("Play this deck").click()
    with page.expect_request("**/api/tables?*") as order:
        screen.button("Duel a bot").click()
    page.wait_for_url("**/t/*")
    assert order.value.post_data_json["format"] == "azeroth-block"


def test_a_deck_prints_nine_cards_to_a_page_at_their_real_size(visit):
    screen = visit("/decks/edit?deck=bundled:hunter")
    page = screen.page
    screen.button("Deck options").click()
    screen.button("Print the cards").click()
    page.get_by_label("One of each token").uncheck()
    expect(page.locator(".paper .card")).to_have_count(72)
    page.emulate_media(media="print")
    box = page.locator(".paper .card").first.bounding_box()
    assert [round(box[side] * 25.4 / 96) for side in ("width", "height")] == [63, 88]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 8


def test_the_findings_against_a_field_outlive_a_reload(visit):
    screen = visit("/decks/edit?deck=bundled:hunter")
    page = screen.page
    screen.button("Test this deck").click()
    screen.button("Every bundled duel deck").click()
    chips = page.locator("[data-chip]")
    chips.first.wait_for()
    while (count := chips.count()) > 2:
        chips.last.click()
        expect(chips).to_have_count(count - 1)
    page.get_by_label("Games against each").select_option("20")
    screen.button("Start the test").click()
    expect(page.locator(".caption")).to_contain_text("Finished · 40 of 40 games")
    table = page.locator(".sheet").first.inner_text()
    page.reload()
    screen.button("Test this deck").click()
    expect(page.locator(".caption")).to_contain_text("Played by: Easy bot")
    assert page.locator(".sheet").first.inner_text() == table
    assert "All opponents" in table
    expect(chips).to_have_count(2)


def test_suggested_swaps_are_accepted_one_by_one(visit, monkeypatch):
    # A search that is long enough to be sure of anything takes minutes uncompiled, so this one swaps on a hunch.
    monkeypatch.setattr("wowtcg.lab.swapping.SURENESS", -1)
    monkeypatch.setattr("wowtcg.web.builder.lab.Trial.games_in_all", lambda _: 20)
    screen = visit("/decks/edit?deck=bundled:hunter")
    page = screen.page
    screen.button("Test this deck").click()
    screen.button("Suggest swaps").click()
    page.get_by_role("dialog").get_by_label("Parvink").check()
    screen.button("Start the search").click()
    expect(page.locator(".caption")).to_contain_text("Finished")
    expect(page.locator(".gauge h3")).to_have_text(["Without the swaps", "With every swap"])
    expect(page.locator(".swaps [data-sign='-1']", has_text="Parvink")).to_have_count(0)
    first = page.locator(".swaps ol > li").first
    added = first.locator("[data-sign='1'] .mention").inner_text()
    first.get_by_role("button", name="Accept").click()
    expect(copies(screen, added)).to_be_visible()
    page.reload()
    screen.button("Test this deck").click()
    expect(screen.button("Accepted")).to_have_count(1)
    screen.button("Accept them all").click()
    expect(screen.button("Accept")).to_have_count(0)
    expect(size(screen)).to_have_text("60")
    expect(page.locator(".legality")).to_have_text("Legal, and ready to play")
    page.keyboard.press("Control+z")
    expect(screen.button("Accepted")).to_have_count(1)

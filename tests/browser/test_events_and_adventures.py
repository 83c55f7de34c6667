import re

import pytest
from playwright.sync_api import expect


def test_a_sealed_game_is_three_clicks_from_the_first_page(visit):
    screen = visit("/")
    screen.page.get_by_role("link", name="Sealed").click()
    screen.button("Start").click()
    screen.button("Play this deck").click()
    screen.page.locator(".plate").first.wait_for()
    expect(screen.page.locator("#home")).to_have_attribute("href", re.compile("^/e/"))


@pytest.mark.slow
def test_a_double_click_drafts_one_card_and_the_builder_keeps_to_the_picks(visit):
    screen = visit("/events?kind=draft")
    page = screen.page
    screen.button("Start").click()
    page.locator(".dealt .card-button").first.dblclick()
    expect(page.locator("#pack h2")).to_have_text("Pack 1 of 4, pick 2")
    expect(page.locator(".dealt .card-button")).to_have_count(13)
    screen.button("Pick for me").click()
    page.locator("dialog .danger").click()
    page.get_by_role("link", name="Build my own").click()
    screen.button("Suggest a deck").click()
    expect(page.locator(".legality")).to_have_attribute("data-legal", "true")
    page.reload()
    screen.button("Use this deck").click()
    page.locator(".plate").first.wait_for()


def test_an_adventure_begins_with_a_pack_and_one_opponent_on_a_phone(visit):
    screen = visit("/adventures", size=(390, 844))
    page = screen.page
    page.locator(".offer button").first.click()
    screen.button("Open a pack").click()
    expect(page.locator(".unwrapped .offer")).to_have_count(15)
    screen.button("Done").click()
    expect(page.locator(".banner")).to_contain_text("56 cards")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    screen.button("Challenge").click()
    page.locator(".plate").first.wait_for()

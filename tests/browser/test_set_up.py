"""Set-up and the lobby offer only what the table would take."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def raid_set_up(visit):
    screen = visit()
    screen.button("Set up…").nth(1).click()
    return screen, screen.page.locator(".seat-set-up")


def choose(screen, row, deck):
    row.locator(".deck-choice").click()
    screen.page.locator(f'.deck-choices [data-deck="{deck}"]').click()


def test_a_party_is_offered_only_decks_of_its_faction(visit):
    screen, rows = raid_set_up(visit)
    choose(screen, rows.nth(1), "horde-tank")
    rows.nth(2).locator(".deck-choice").click()
    expect(screen.page.locator('.deck-choices [data-deck="horde-healer"]')).to_be_visible()
    expect(screen.page.locator('.deck-choices [data-deck^="alliance"]')).to_have_count(0)


def test_a_deck_that_stops_fitting_says_why_in_one_sentence(visit):
    screen, rows = raid_set_up(visit)
    choose(screen, rows.nth(1), "horde-tank")
    screen.page.get_by_label("Format").select_option(label="Azeroth block")
    expect(rows.nth(1).locator(".seat-problem")).to_contain_text("is not in Azeroth block")
    screen.button("Start").click()
    expect(screen.page.locator(".toast")).to_have_text("Choose another deck for Raider 1.")


def test_adding_and_removing_raiders_keeps_the_chosen_leader(visit):
    screen, _ = raid_set_up(visit)
    leader = screen.page.get_by_label("Raid leader")
    leader.select_option(label="Raider 3")
    screen.button("Add a raider").click()
    expect(leader).to_have_value("3")
    screen.button("Remove Raider 1").click()
    expect(leader).to_have_value("2")


def test_a_duel_in_another_format_deals_decks_that_fit(visit):
    screen = visit()
    screen.button("Set up…").first.click()
    screen.page.get_by_label("Format").select_option(label="Azeroth block")
    screen.button("Start").click()
    expect(screen.page.locator(".tray .card")).to_have_count(7)


def test_the_lobby_names_the_format_and_offers_only_what_fits(visit):
    host, rows = raid_set_up(visit)
    host.page.get_by_label("Format").select_option(label="Up to Naxxramas")
    host.page.get_by_label("Who plays Raider 3").select_option(label="A friend, by link")
    choose(host, rows.nth(1), "horde-tank")
    host.button("Start").click()
    guest = visit(host.page.locator('.seat[data-seat="3"] .invitation input').input_value())
    expect(guest.page.locator(".lobby")).to_contain_text("Up to Naxxramas")
    guest.button("Choose a deck").click()
    expect(guest.page.locator('[data-deck="horde-healer"]')).to_be_visible()
    expect(guest.page.locator('[data-deck^="alliance"]')).to_have_count(0)

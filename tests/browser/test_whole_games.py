"""Games played to their end by clicking, and what comes after."""

import re

import pytest
from playwright.sync_api import expect

from wowtcg.cards.pool import POOL
from wowtcg.decks import bundled
from wowtcg.decks.deck import Deck
from wowtcg.decks.library import Library
from wowtcg.testing.raid import RaidScenario

pytestmark = pytest.mark.slow


def test_a_duel_is_finished_by_clicking_and_watched_again(visit):
    screen = visit()
    seats = [{"player": "here"}, {"player": "bot", "level": "easy"}]
    screen.page.goto(
        screen.page.request.post("/api/tables", data={"mode": "duel", "seats": seats, "seed": 1}).json()["url"]
    )
    screen.play_until(".result")
    expect(screen.page.locator(".result h2")).to_have_text(re.compile("Victory|Defeat"))
    last_turn = screen.page.locator("#phases .soft").inner_text()

    screen.page.get_by_role("link", name="Watch the replay").click()
    expect(screen.page.locator("#phases")).to_have_text("Getting ready")
    for _ in range(3):
        screen.button("Next turn").click()
    expect(screen.page.locator("#phases")).to_contain_text("Turn 3")
    screen.button("Step back").click()
    expect(screen.page.locator("#phases")).to_contain_text("Turn 2")
    screen.page.get_by_label("Place in the game").press("End")
    expect(screen.page.locator("#phases")).to_contain_text(last_turn)
    screen.button("Previous turn").click()
    screen.button("Play on from here").click()
    screen.page.wait_for_url(re.compile("/t/"))
    expect(screen.page.locator(".plate")).to_have_count(2)


def test_a_raid_kills_two_bosses_and_changes_quarter(sit):
    raid = RaidScenario.against("Grand Widow Faerlina", leader=1)
    for raider in raid.raiders:
        for _ in range(3):
            raider.put("Vaerik Proudhoof")
    screen = sit(raid, "easy", "here", "here", "here", briefings=True)
    boss = screen.page.locator(".stage .plate-name")
    expect(boss).to_have_text("Grand Widow Faerlina")
    screen.play_until(".route [data-progress=defeated]")
    expect(boss).to_have_text("Maexxna")
    screen.play_until(".strip[data-kind=route]")
    expect(screen.page.locator(".gate", has_text="Arachnid")).to_contain_text("Cleared")
    screen.page.locator(".gate", has_text="Military").get_by_role("button", name="Enter").click()
    screen.play_until(".strip[data-main]")
    expect(boss).to_have_text("Instructor Razuvious")
    expect(screen.page.locator(".stage .places .tile")).to_have_count(2)
    expect(screen.page.locator(".raider .field .tile")).to_have_count(0)


def test_a_wiped_raid_is_retried_from_its_boss(visit):
    screen = visit()
    screen.page.locator("#raid").get_by_role("button", name="Set up…").click()
    for raider in ("Raider 3", "Raider 1"):
        screen.button(f"Remove {raider}").click()
    screen.page.get_by_label("Practice against one boss").select_option(label="Patchwerk")
    screen.button("Start").click()
    while not screen.has(".result"):
        screen.play_until(".strip[data-main], .result")
        screen.page.keyboard.press("Space")
    expect(screen.page.locator(".result h2")).to_have_text("Defeat")
    screen.button("Retry this boss").click()
    expect(screen.page.locator(".result")).to_have_count(0)
    expect(screen.page.locator(".near .health-bar")).to_have_text(re.compile(r"^(\d+) / \1$"))


def test_a_match_is_sided_between_its_games_and_resumed_from_the_first_page(visit):
    deck = bundled.default_duel()[0]
    spare = [card for card in POOL.playable_by(deck.hero) if card not in deck.cards and not card.reputation]
    Library().save(Deck(deck.hero, deck.cards, tuple(spare[:10]), "Mine"))
    screen = visit()
    page = screen.page
    screen.button("Set up…").first.click()
    page.locator(".deck-choice").first.click()
    page.locator(".deck-choice", has_text="Mine").click()
    page.get_by_label("Who plays Player 2").select_option(label="Easy bot")
    page.get_by_label("Best of three").check()
    screen.button("Start").click()
    screen.play_until(".strip[data-main]")
    screen.button("Settings").click()
    screen.button("Concede").click()
    screen.button("Concede").click()
    expect(page.locator(".result .score")).to_have_text(re.compile(" 0 : 1 "))

    screen.button("Next game").click()
    page.locator('.deck-row[data-way="back"]').first.click()
    expect(page.locator(".siding h3")).to_have_text(["Main deck · 61", "Side deck · 9"])
    screen.button("Ready").click()
    expect(page.locator(".toast.error")).to_be_visible()
    page.locator('.deck-row[data-way="forward"]').last.click()
    screen.button("Ready").click()
    expect(page.locator(".tray")).to_contain_text("You go first.")

    page.get_by_role("link", name="Start page").click()
    page.get_by_role("link", name="Resume").first.click()
    screen.asked("mulligan")

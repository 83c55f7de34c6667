"""Opponents who share a screen see nothing of each other's cards, and lose no work."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from support.seating import play

from wowtcg.cards.pool import POOL
from wowtcg.decks.bundled import default_duel
from wowtcg.tables import HOST, DeckList, Seat, SetUp, Store, Table

pytestmark = pytest.mark.slow


def with_side_deck(deck):
    spare = [card for card in POOL.playable_by(deck.hero) if card not in deck.cards and not card.reputation]
    return replace(deck, side=tuple(spare[:10]))


@pytest.fixture
def between_games(visit):
    """The first game of a match is over. Its last decision was seat 0's, and is on the screen when it ends."""
    with closing(Store()) as store:
        players = [Seat(deck=DeckList.of(with_side_deck(deck))) for deck in default_duel()]
        table = Table.open(store, SetUp(mode="duel", seats=players, seed=1, match=True))
        play(table, lambda table: table.game.turn > 1 and table.game.decision.seat == 0)
    screen = visit(f"/t/{table.participants.people[HOST].key}")
    screen.button("Show my cards").click()
    screen.button("Settings").click()
    screen.page.get_by_role("button", name="Concede").first.click()
    screen.page.locator("dialog .danger").last.click()
    expect(screen.page.locator(".result")).to_be_visible()
    return screen


def test_only_a_deliberate_act_lifts_the_curtain(sit, duel, me, foe):
    me.hold("Parvink")
    foe.hold("Vanquish")
    screen = sit(duel, "here", "here")
    page = screen.page
    screen.button("Show my cards").click()
    screen.named("Parvink").hover()
    page.keyboard.press("Space")
    expect(screen.button("Show my cards")).to_be_enabled()
    expect(page.locator(".zoom")).to_be_hidden()
    for key in ("Escape", "Escape", "Space", "Space", "Enter"):
        page.keyboard.press(key)
    page.locator(".curtain").evaluate("curtain => curtain.close()")
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.get_by_text("Vanquish")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(screen.named("Vanquish", ".hand")).to_be_visible()
    expect(page.get_by_text("Parvink")).to_have_count(0)


def test_a_curtain_falls_before_each_side_deck_and_before_the_next_game(between_games):
    screen, page = between_games, between_games.page
    expect(page.locator(".hand")).to_be_hidden()
    for _ in range(2):
        screen.button("Next game").click()
        expect(page.locator(".curtain")).to_be_visible()
        expect(page.locator(".deck-row")).to_have_count(0)
        screen.button("Show my cards").click()
        expect(page.locator(".deck-row").first).to_be_visible()
        screen.button("Ready").click()
        expect(page.locator(".siding")).to_have_count(0)
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.locator(".opening")).to_have_count(0)


def test_swaps_survive_a_click_outside_the_side_deck_and_its_closing(between_games):
    screen, page = between_games, between_games.page
    screen.button("Next game").click()
    screen.button("Show my cards").click()
    page.locator("[data-way=forward]").first.click()
    swapped = page.locator(".siding h3").all_inner_texts()
    page.mouse.click(3, 3)
    expect(page.locator(".siding h3")).to_have_text(swapped)
    page.keyboard.press("Escape")
    screen.button("Next game").click()
    screen.button("Show my cards").click()
    expect(page.locator(".siding h3")).to_have_text(swapped)


def test_a_click_outside_closes_a_dialog_that_holds_no_work(sit, duel):
    screen = sit(duel)
    screen.button("Rules and keywords").click()
    screen.page.mouse.click(3, 3)
    expect(screen.page.locator("dialog")).to_have_count(0)

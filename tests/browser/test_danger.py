"""Doomed and safe look different, and the way out is in plain sight."""

import re

import pytest
from playwright.sync_api import expect
from support.boards import facing_the_blast

from wowtcg.testing.raid import RaidScenario

pytestmark = pytest.mark.slow


def test_a_fatal_end_of_turn_is_confirmed_and_its_remedy_shows_as_a_shield(sit):
    screen = sit(facing_the_blast(), "link", "here")
    strip, hero = screen.page.locator("#strip"), screen.named("Gorebelly")
    expect(strip).to_contain_text("your hero will die")
    screen.page.keyboard.press("Space")
    expect(screen.page.locator("dialog")).to_contain_text("Use Kel'Thuzad: ")
    screen.button("Cancel").click()
    screen.button("Use the power of Kel'Thuzad").click()
    screen.page.get_by_role("menuitem", name="Use Kel'Thuzad: ").click()
    expect(hero.locator(".icon-ward")).to_be_visible()
    expect(strip).not_to_contain_text("will die")
    hero.hover()
    expect(screen.page.locator(".zoom")).to_contain_text("Prevent all damage")


def test_the_last_chance_names_the_cards_and_is_not_confirmed_twice(sit):
    screen = sit(facing_the_blast(), "link", "here")
    screen.button("End turn").click()
    screen.button("Let my hero die").click()
    expect(screen.page.locator("#chain")).to_contain_text("Kel'Thuzad deals 30 frost damage to your hero.")
    expect(screen.button("Use the power of Kel'Thuzad")).to_be_visible()
    screen.button("Pass").click()
    expect(screen.page.locator(".result")).to_contain_text("Defeat")


def test_a_power_on_anothers_card_is_offered_without_any_danger(sit):
    raid = RaidScenario.against("Sapphiron", ["Gorebelly"])
    raid.flip(raid.boss)
    raid.game.state.turn_seat = raid.game.state.rotation = 1
    raid.game.state.open_window(raid.game.state.step)
    raid.raiders[0].hold("Vanquish")
    screen = sit(raid, "link", "here")
    expect(screen.button("Use the power of Sapphiron")).to_be_visible()
    expect(screen.page.locator(".warning")).to_have_count(0)


def test_a_fallen_horseman_looks_fallen(sit):
    raid = RaidScenario.against("The Four Horsemen", ["Gorebelly"])
    raid.kill(raid.boss_player.find("Sir Zeliek"))
    fallen = sit(raid, "here", "link").page.locator(".tile[data-fallen]:has(.icon-skull)")
    expect(fallen).to_have_text([re.compile("Sir Zeliek")])

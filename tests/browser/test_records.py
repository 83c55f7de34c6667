"""A result's scorecard, the page of records, and sound."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

COUNT_TONES = "() => { const start = OscillatorNode.prototype.start; window.tones = 0;\
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); }; }"


def concede(screen):
    screen.button("Settings").click()
    screen.button("Concede").click()
    screen.page.locator("dialog").last.get_by_role("button", name="Concede").click()


def start_duel(visit):
    screen = visit()
    screen.button("Duel a bot").click()
    screen.button("Keep this hand").click()
    screen.page.locator(".strip[data-kind=priority]").wait_for()
    screen.page.evaluate(COUNT_TONES)
    return screen


def test_a_loss_is_explained_heard_and_counted(visit):
    screen = start_duel(visit)
    expect(screen.page).to_have_title(re.compile("^● Your move"))
    concede(screen)
    expect(screen.page.locator(".scorecard")).to_contain_text("conceded.")
    expect(screen.page).not_to_have_title(re.compile("●"))
    assert screen.page.evaluate("tones") == 3
    screen.page.goto("/records")
    expect(screen.page.locator("summary", has_text="Bot: Normal")).to_contain_text("0 won, 1 lost")
    expect(screen.page.locator(".trophies").first).to_contain_text("0 / 15")


def test_sound_can_be_turned_off(visit):
    screen = start_duel(visit)
    screen.button("Settings").click()
    screen.page.get_by_role("switch", name="Sound").uncheck()
    screen.page.keyboard.press("Escape")
    concede(screen)
    expect(screen.page.locator(".result")).to_be_visible()
    assert screen.page.evaluate("tones") == 0

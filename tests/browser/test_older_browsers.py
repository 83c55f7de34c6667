"""Chromium, with what iOS 16 lacks taken away."""

import pytest
from playwright.sync_api import expect
from support.browsing import link_to

pytestmark = pytest.mark.slow

AS_ON_IOS_16 = """
    for (const name of ["showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
    delete Element.prototype.checkVisibility;
    delete Map.groupBy;
    delete Object.groupBy;
    delete AbortSignal.any;
    delete Promise.withResolvers;
"""


def test_a_card_is_enlarged_played_and_named_as_in_safari_16(visit, duel, me):
    me.add_resources(8)
    quest = me.put("Manhunt")
    screen = visit(tempo="fast")
    page = screen.page
    page.add_init_script(AS_ON_IOS_16)
    page.goto(link_to(duel, "here", "easy"))
    screen.piece(quest).hover()
    expect(page.locator(".zoom")).to_be_in_viewport()
    screen.piece(quest).click()
    expect(page.locator(".zoom")).to_be_hidden()
    screen.play_until(".strip[data-kind=name]")
    search = page.locator(".tray input")
    search.fill("parvink")
    expect(page.locator(".tray [data-option]")).to_have_count(1)
    page.evaluate("() => { window.sent = []; WebSocket.prototype.send = (message) => sent.push(message); }")
    search.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # It only ends Chinese input.
    assert page.evaluate("sent.length") == 0
    search.press("Enter")
    assert page.evaluate("sent.length") == 1


def test_a_browser_that_is_too_old_is_told_what_it_needs(visit):
    page = visit().page
    notice = page.locator(".too-old")
    expect(notice).to_be_hidden()
    page.route(
        "**/too-old.css",
        lambda route: route.fulfill(
            content_type="text/css", body=route.fetch().text().replace("selector(&)", "selector(:unheard-of)")
        ),
    )
    for language, words in {"en": "too old", "zh-Hans": "浏览器", "zh-Hant": "瀏覽器"}.items():
        page.goto(f"/?lang={language}", wait_until="networkidle")
        expect(notice).to_be_in_viewport()
        expect(notice).to_contain_text(words)

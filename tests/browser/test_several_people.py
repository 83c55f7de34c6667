"""More than one person at a table."""

import re

import pytest
from playwright.sync_api import expect

from wowtcg.testing.raid import RaidScenario

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
LATIN = re.compile("^[ -~]+$")


def link_of(screen, seat):
    return screen.page.locator(f'.seat[data-seat="{seat}"] .invitation input').input_value()


def test_two_browsers_play_at_one_table_in_different_languages(visit):
    host = visit()
    host.button("Set up…").first.click()
    host.page.get_by_label("Who plays Player 2").select_option(label="A friend, by link")
    host.button("Start").click()
    expect(host.page.get_by_alt_text("QR code of the link").first).to_have_js_property("complete", True)

    guest = visit(link_of(host, 1), locale="zh-CN")
    guest.page.get_by_label("你的名字").fill(MARKUP)
    guest.button("选择套牌").click()
    guest.page.locator(".deck-choice").first.click()
    screens = (host, guest)
    while not host.has("#log li:text('Turn 4')"):
        for screen in screens:
            if screen.has(".strip[data-kind]:not([data-kind=''])"):
                screen.move()

    expect(guest.page.locator("#phases")).to_contain_text("第4回合")
    expect(guest.page.locator(".hand .card-title small").first).to_have_text(LATIN)
    expect(guest.page.locator(".hand .card-title strong").first).not_to_have_text(LATIN)
    expect(host.page.locator(".far .plate-name")).to_have_text(MARKUP)
    guest.page.get_by_label("聊天").fill(f"你好 {MARKUP}")
    guest.page.keyboard.press("Enter")
    expect(host.page.locator(".chat-lines li")).to_have_text(f"{MARKUP} 你好 {MARKUP}")

    guest.button("设置").click()
    guest.page.get_by_label("语言").select_option("zh-Hant")
    expect(guest.page.locator("#chain h2")).to_contain_text("鎖鏈")


def test_going_back_a_turn_needs_the_other_players_consent(sit, visit, duel, me):
    me.add_resources(3)
    me.hold("Parvink")
    host = sit(duel, "here", "link")
    host.button("Seats and invitations").click()
    guest = visit(link_of(host, 1))
    host.button("Close").click()
    host.named("Parvink").click()
    expect(guest.named("Parvink", ".far")).to_be_visible()
    for reply, hand in (("Refuse", "Krol Blade"), ("Agree", "Parvink")):
        host.button("Undo").click()
        host.page.get_by_role("button", name="Go back to turn").click()
        guest.button(reply).click()
        expect(host.page.locator(".bulletin").first).to_be_hidden()
        expect(host.named(hand, ".hand")).to_be_visible()


def test_a_spectator_sees_no_hand_and_a_raider_may_show_theirs(sit, visit):
    raid = RaidScenario.against()
    raid.raiders[0].hold("Vanquish")
    host = sit(raid, "link", "here", "link", "easy")
    host.button("Seats and invitations").click()
    friend = visit(link_of(host, 2))
    host.page.get_by_text("Spectators").click()
    spectator = visit(host.page.locator("details .invitation input").input_value())
    host.page.get_by_label("Show my hand to the other raiders").check()

    hand = '.plate[data-seat="1"] [data-zone=hand]'
    friend.page.locator(f"{hand}:has(.icon-eye)").click()
    expect(friend.named("Vanquish", "dialog")).to_be_visible()
    spectator.page.locator(hand).click()
    expect(spectator.page.locator("dialog")).to_contain_text("Hidden cards: 1")
    expect(spectator.page.locator(".hand")).to_be_hidden()


def test_a_seat_is_handed_to_a_bot_and_taken_back(sit, duel, me):
    me.add_resources(3)
    me.hold("Kor Cindervein")
    screen = sit(duel, "here", "link")
    screen.button("Seats and invitations").click()
    player = screen.page.locator('.seat[data-seat="0"] select')
    player.select_option(label="Easy bot")
    expect(screen.named("Kor Cindervein", ".near")).to_be_visible()
    expect(screen.page.locator(".near .plate").get_by_label("Played by a bot")).to_be_visible()
    player.select_option(label="I play")
    expect(screen.page.locator(".near .plate").get_by_label("Played by a bot")).to_have_count(0)

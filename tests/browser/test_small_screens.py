"""On a phone or a short laptop screen, what a player needs is in sight."""

from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.boards import a_raid
from support.seating import asked, decider, play_to_turn, seats, sit_at

from wowtcg.tables import HOST, SetUp, Store, Table

pytestmark = pytest.mark.slow

PHONE, LAPTOP = (390, 664), (1366, 650)
WIDTHS = "tiles => tiles.map((tile) => tile.offsetWidth)"


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] - 1 and b[at] < a[at] + a[size] - 1 for at, size in (("x", "width"), ("y", "height"))
    )


def boss_to_attack():
    raid = a_raid("Patchwerk", raiders=5, allies=4)
    state = raid.game.state
    state.turn_seat = state.rotation = 0
    state.open_window(state.step)
    return raid


def test_a_protector_is_in_view_when_a_distant_teammate_is_attacked(visit):
    raid = boss_to_attack()
    with closing(Store()) as store:
        table = sit_at(raid, "link", "here", "link", "link", "link", "link", store=store)
        table.attack(decider(table), table.state, [raid.boss.card.id], f"pick:{raid.raiders[4].hero.card.id}")
        while asked(table)[:2] != (1, "protect"):
            table.answer(decider(table), table.state, "done" if asked(table)[1] == "protect" else "pass")
    screen = visit(f"/t/{table.participants.people[HOST].key}", size=PHONE)
    screen.asked("protect")
    expect(screen.named("Guardian Steelhorn", "[data-own]")).to_be_in_viewport(ratio=0.9)


def test_choices_that_are_out_of_sight_are_pointed_to(sit):
    screen = sit(boss_to_attack(), "here", "link", "link", "link", "link", "link", size=PHONE)
    screen.named("Patchwerk").click()
    last = screen.page.locator('.raider[data-seat="5"] .plate > .tile')
    expect(last).not_to_be_in_viewport()
    pointer = screen.page.locator('.pointers [data-way="down"]')
    expect(pointer).to_be_visible()
    while pointer.count():
        pointer.click()
        screen.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(last).to_be_in_viewport()


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_guide_leaves_the_question_and_the_allies_readable(visit, size):
    with closing(Store()) as store:
        table = Table.open(store, SetUp(mode="duel", seats=seats("here", "easy"), seed=1, guided=True))
        play_to_turn(table, 7)
    page = visit(f"/t/{table.participants.people[HOST].key}", size=size).page
    allies = page.locator(".allies > .tile")
    expect(allies.first.locator(".tile-name")).to_be_visible()
    assert min(allies.evaluate_all(WIDTHS)) >= 60
    assert not overlap(page.locator(".coach"), page.locator("#strip"))


def test_a_short_screen_shows_the_bosses_text_and_large_allies(sit):
    raid = a_raid("Kel'Thuzad", raiders=3, allies=2)
    for _ in range(6):
        raid.boss_player.put("Guardian Steelhorn")
    page = sit(raid, "link", "here", "link", "link", size=LAPTOP).page
    expect(page.locator(".boss-text")).to_be_in_viewport(ratio=1)
    assert min(page.locator(".stage > .allies > .tile").evaluate_all(WIDTHS)) >= 64


def test_chat_does_not_cover_the_boss(sit, visit):
    host = sit(a_raid("Patchwerk", raiders=2, allies=1), "link", "here", "link", size=PHONE)
    host.button("Seats and invitations").click()
    friend = visit(host.page.locator('.seat[data-seat="2"] .invitation input').input_value())
    host.button("Close").click()
    friend.page.get_by_label("Chat").fill("Kill the boss first. " * 20)
    friend.page.keyboard.press("Enter")
    boss = host.page.locator(".stage > .plate")
    assert not overlap(host.page.get_by_text("Kill the boss").locator("visible=true"), boss)
    host.button("Log").click()
    expect(host.page.get_by_label("Chat")).to_be_in_viewport()
    assert not overlap(host.page.locator("#rail"), boss)

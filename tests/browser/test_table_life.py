"""What happens around a game: going back, rematches, seats, the log, replays and the list of games."""

from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.seating import GUEST, dealt, play_to_turn

from wowtcg.tables import HOST, SPECTATORS, Store
from wowtcg.web import screen as screens

pytestmark = pytest.mark.slow


@pytest.fixture
def store(address):
    with closing(Store()) as store:
        yield store


def link(table, person=HOST):
    return f"/t/{table.participants.people[person].key}"


def test_going_back_names_its_turn_and_asks_first(visit, store):
    table = play_to_turn(dealt("duel", "here", "easy", store=store), 3)
    label = f"Go back to turn {table.turn_to_restart(HOST)}"
    host = visit(link(table))
    host.page.locator(".plate").first.wait_for()
    host.button("Settings").click()
    host.button(label).click()
    expect(host.page.get_by_role("dialog", name=label)).to_contain_text("will be undone")
    assert store.revision(table.id) == table.revision
    host.button(label).click()
    expect(host.page.locator(".toast")).to_contain_text("back at the start of turn")


def test_both_players_arrive_at_the_rematch(visit, store):
    table = dealt("duel", "here", "link", store=store)
    table.concede(HOST, 0)
    host, guest = visit(link(table)), visit(link(table, GUEST))
    expect(guest.page.locator(".result")).to_be_visible()
    host.button("Play again").dblclick()
    for screen in (host, guest):
        expect(screen.page.locator(".hand [data-id]")).to_have_count(7)
        expect(screen.page.locator(".result")).to_have_count(0)
    assert len({store.link(screen.page.url.rpartition("/")[2])[0] for screen in (host, guest)} - {table.id}) == 1


def test_the_host_is_shown_an_absent_friends_link_and_must_confirm_taking_their_seat(visit, store):
    table = dealt("duel", "here", "link", store=store)
    host = visit(link(table))
    host.button("Show the link").click()
    guest = visit(host.page.locator('.seat[data-seat="1"] .invitation input').input_value())
    expect(host.page.locator('.seat[data-seat="1"]')).to_contain_text("At the table")
    host.button("New link").first.click()
    host.button("Cancel").click()
    host.page.locator('.seat[data-seat="1"] select').select_option(label="Easy bot")
    host.button("Give it to a bot").click()
    guest.button("Take it back").click()
    expect(host.page.locator('.seat[data-seat="1"]')).to_contain_text("At the table")


def test_the_file_of_a_running_game_is_taken_only_after_asking_and_the_friend_is_told(visit, store):
    table = dealt("duel", "here", "link", store=store)
    host, guest = visit(), visit(link(table, GUEST))
    host.button("Save as a file").first.click()
    with host.page.expect_download():
        host.button("Download and tell them").click()
    expect(guest.page.locator(".chat-lines")).to_contain_text("downloaded the game's file")
    host.page.get_by_role("link", name="Replay").first.click()
    expect(host.page.locator("#answers")).to_contain_text("stay hidden")
    expect(host.page.locator(".hand [data-id]")).to_have_count(7)


def test_a_spectator_chats_under_their_name(visit, store):
    spectator = visit(link(dealt("duel", "here", "link", store=store), SPECTATORS))
    spectator.page.locator(".plate").first.wait_for()
    spectator.button("Seats and invitations").click()
    spectator.page.get_by_label("Your name").fill("Mei")
    spectator.button("Close").click()
    spectator.page.get_by_label("Chat").fill("hello")
    spectator.page.keyboard.press("Enter")
    expect(spectator.page.locator(".chat-lines li")).to_have_text("Mei (A spectator) hello")
    expect(spectator.page.locator(".toast")).to_have_count(0)


def test_name_and_stops_are_kept_for_the_next_game(visit, store):
    host = visit(link(dealt("duel", "here", "easy", store=store)))
    host.page.locator(".plate").first.wait_for()
    host.button("Settings").click()
    host.page.get_by_label("Pay by hand").check()
    host.button("Close").click()
    host.button("Seats and invitations").click()
    host.page.get_by_label("Your name").fill("Mei")
    host.button("Close").click()
    expect(host.page.locator(".near .plate-name")).to_have_text("Mei")
    table = dealt("duel", "here", "easy", store=store)
    host.page.goto(link(table))
    expect(host.page.locator(".near .plate-name")).to_have_text("Mei")
    host.page.reload()
    host.page.locator(".plate").first.wait_for()
    host.button("Settings").click()
    expect(host.page.get_by_label("Pay by hand")).to_be_checked()


def test_a_reload_keeps_the_whole_log_and_the_guides_lessons(visit, store, monkeypatch):
    table = play_to_turn(dealt("duel", "here", "easy", guided=True, store=store), 5)
    host = visit(link(table))
    expect(host.page.locator("[data-learnt]").first).to_be_attached()
    log, learnt = host.page.locator("#log li").all_text_contents(), host.page.locator("[data-learnt]").count()
    monkeypatch.setattr(screens, "LOG_PAGE", 2)
    host.page.reload()
    expect(host.page.locator("#log li")).to_have_text(log)
    expect(host.page.locator("[data-learnt]")).to_have_count(learnt)


def test_a_match_between_bots_shows_the_score_of_the_game_on_the_screen(visit, store):
    table = dealt("duel", "easy", "random", match=True, store=store)
    watcher = visit(link(table), tempo="slow")
    watcher.page.locator(".plate").first.wait_for()
    while not store.heading(table.id).finished:
        watcher.page.wait_for_timeout(200)
    expect(watcher.page.locator("#tools .tag")).to_have_text("Game 1 · 0 : 0")

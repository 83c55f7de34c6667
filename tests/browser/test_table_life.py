"""What happens around a game: going back, rematches, seats, the log, replays and the list of games."""

import re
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
    guest.page.reload()
    expect(guest.page.locator(".chat-lines")).to_contain_text("downloaded the game's file")
    assert not guest.has(".toast")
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


def test_after_a_retry_the_log_is_fresh_and_the_bots_wait_to_be_let_go(visit, store):
    table = dealt("raid", "easy", "here", "here", boss="patchwerk", resources=0, store=store)
    play_to_turn(table, 2)
    for seat in (1, 2):
        table.concede(HOST, seat)
    with table.changing() as participants:
        participants.set_bot(HOST, 1, "easy")
    host = visit(link(table))
    expect(host.page.locator('#log [data-event="lost"]')).to_have_count(2)
    host.button("Retry this boss").dblclick()
    expect(host.page.locator("#log li").first).to_contain_text("tries again")
    assert not host.has('#log [data-event="lost"]')
    assert store.heading(table.id).last.kind == "retry"
    host.button("Begin").click()
    host.asked("mulligan")


def test_the_list_of_games_tells_who_won_and_lets_a_damaged_one_be_deleted(visit, store):
    for heading in store.listing().headings:
        store.delete(heading.id)
    won, damaged = (dealt("duel", "here", "easy", store=store) for _ in range(2))
    won.concede(HOST, 0)
    with store.db:
        store.db.execute("UPDATE companies SET company = '{' WHERE id = ?", (damaged.id,))
    host = visit()
    games = host.page.locator(".game")
    expect(games).to_contain_text([" won", "damaged"])
    games.last.get_by_label("Delete").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(games).to_have_count(1)


def test_a_host_whose_game_is_deleted_is_not_told_to_ask_the_host(visit, store):
    table = dealt("duel", "here", "link", store=store)
    host = visit(link(table))
    host.page.locator(".plate").first.wait_for()
    host.page.request.delete(f"/api/tables/{table.id}")
    expect(host.page.locator(".bulletin:visible")).to_have_text(re.compile("deleted.*start page"))

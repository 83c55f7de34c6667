import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.seating import GUEST, dealt, play_to_turn

from wowtcg.tables import HOST, workers
from wowtcg.text import language
from wowtcg.web import bot_runner, screen
from wowtcg.web.overview import overview


def test_a_request_to_retry_names_the_boss_that_it_goes_back_to():
    table = dealt("raid", "easy", "here", "link", boss="patchwerk", resources=0)
    play_to_turn(table, 2)
    table.concede(HOST, 1)
    table.concede(GUEST, 2)
    table.retry(GUEST, table.state)
    request = overview(table, HOST, language("en"), ["Boss", "Ann", "Bo"], "")["request"]
    assert request["yours"]
    assert request["text"].endswith("asks to retry from Patchwerk.")


def link(table, person=HOST):
    return f"/t/{table.participants.people[person].key}"


def lines(log):
    return ["".join(span["text"] for span in entry["line"]) for entry in log]


def test_the_whole_log_can_be_had_after_a_reload(client, monkeypatch):
    table = play_to_turn(dealt("duel", "here", "link", store=client.site.store), 4)
    with client.join(link(table)) as browser:
        whole = browser.state()["log"]
    monkeypatch.setattr(screen, "LOG_PAGE", 4)
    with client.join(link(table)) as browser:
        page = browser.state()
        log = page["log"]
        assert log != whole
        while page["earlier"] is not None:
            browser.send("log", before=page["earlier"])
            page = browser.next("log")
            log = page["log"] + log
    assert log == whole


def test_after_a_retry_the_log_forgets_the_wipe(client):
    table = play_to_turn(dealt("raid", "easy", "here", boss="patchwerk", resources=0, store=client.site.store), 2)
    table.concede(HOST, 1)
    with client.join(link(table)) as browser:
        state = browser.state()
        assert "lost" in [entry["event"] for entry in state["log"]]
        browser.send("retry", state=state["state"], pause=True)
        log = browser.state()["log"]
    assert lines(log)[0] == "The raid tries again, from turn 1."
    assert "lost" not in [entry["event"] for entry in log]


def test_the_list_of_games_gives_the_winner_the_score_and_the_boss(client):
    store = client.site.store
    dealt("raid", "easy", "here", boss="patchwerk", store=store).concede(HOST, 1)
    dealt("duel", "here", "easy", match=True, store=store).concede(HOST, 0)
    dealt("duel", "here", "easy", store=store).concede(HOST, 0)
    duel, match, raid = client.get("/api/tables").json()["tables"]
    assert duel["outcome"] == [f"{duel['seats'][1]['name']} won"]
    assert match["outcome"] == ["Score 0 : 1"]
    assert raid["outcome"] == ["The Boss won", "At Patchwerk"]


@pytest.mark.parametrize(
    ("order", "cause"),
    [({"mode": "duel", "seed": "x"}, "seed必须是整数"), ({}, "缺少mode"), ({"mode": "x"}, "mode必须是以下之一")],
)
def test_a_malformed_request_is_explained_in_the_users_language(client, order, cause):
    error = client.post("/api/tables?lang=zh-Hans", json=order).json()["error"]
    assert cause in error
    assert "Input" not in error


def test_a_host_whose_token_is_from_an_earlier_run_is_not_told_to_ask_the_host(shared):
    table = shared.open()
    old = {"Cookie": f"{shared.site.access.cookie}=old"}
    for response in (shared.get(table["url"]), shared.get("/", headers=old)):
        assert "started again" in response.json()["error"]
    assert "ask them" in shared.get("/").json()["error"]


def test_slow_bots_at_two_tables_leave_room_for_a_third(monkeypatch):
    monkeypatch.setattr(bot_runner, "SLOW", 0.01)
    released = threading.Event()
    monkeypatch.setattr(bot_runner, "think", lambda is_slow: released.wait(10) if is_slow else released.set())
    with workers.worker_pool() as real:
        size = real._max_workers

    async def race():
        bots = bot_runner.BotRunner(None, lambda: ThreadPoolExecutor(size))
        return await asyncio.gather(*[bots.think(True) for _ in range(workers.USUAL_WORKERS)], bots.think(False))

    assert all(asyncio.run(race())[:-1])

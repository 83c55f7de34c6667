"""Replays and files: what they keep secret, and what they refuse."""

import base64
import json
import threading
import zlib

import pytest
from support.seating import GUEST, dealt, do, play_to_turn, sit_at

from wowtcg.tables import HOST, Replay, SaveFile
from wowtcg.web.routers import replays


def frames_of(client, id):
    return client.get(f"/api/replays/{id}/frames?count=200").raise_for_status().json()["frames"]


@pytest.fixture
def secret(client, duel, me, foe):
    """In the friend's turn, with one card of theirs face down and another half played."""
    me.hold("Parvink")
    foe.hold("Vanquish", "Fire Blast")
    table = sit_at(duel, store=client.site.store)
    do(table, "pass")
    do(table, "place_down", foe.find("Vanquish"))
    do(table, "play", foe.find("Fire Blast"))
    return table


def test_a_replay_hides_a_friends_cards_until_the_game_is_over(client, secret):
    shown = json.dumps(frames_of(client, secret.id))
    assert [name in shown for name in ("Parvink", "Vanquish", "Fire Blast")] == [True, False, False]
    assert client.post(f"/api/replays/{secret.id}/play", json={"frame": 0}).status_code == 403
    secret.concede(HOST, 0)
    assert "Vanquish" in json.dumps(frames_of(client, secret.id))


@pytest.mark.parametrize(("players", "open"), [(("here", "here"), [0, 0]), (("here", "easy"), [7, 7])])
def test_a_replay_hides_both_hands_at_one_screen_but_none_against_a_bot(client, players, open):
    table = dealt("duel", *players, store=client.site.store)
    assert [len(seat["hand"]) for seat in frames_of(client, table.id)[0]["view"]["seats"]] == open


def test_taking_the_file_tells_even_a_friend_who_is_away_and_the_file_is_whole(client, secret):
    host, guest = (f"/t/{secret.participants.people[person].key}" for person in (HOST, GUEST))
    content = client.get(f"{host}/save").content
    with client.join(guest) as friend:
        assert "downloaded the game's file" in friend.next("chat")["lines"][0]["text"]
    assert "Vanquish" in json.dumps(frames_of(client, client.post("/api/saves", content=content).json()["id"]))


def test_a_matchs_games_have_titles_and_their_own_scores(client):
    table = dealt("duel", "here", "here", match=True, store=client.site.store)
    for _ in range(2):
        table.concede(HOST, 0)
        for seat in (0, 1) if table.phase == "between_games" else ():
            table.next_game(HOST, seat)
    frames = frames_of(client, table.id)
    titles = [entry["line"][0]["text"] for frame in frames for entry in frame["log"] if entry["event"] == "title"]
    assert titles == ["Game 1", "Game 2"]
    assert [frame["score"]["wins"] for frame in frames] == [[0, 0], [0, 1], [0, 1], [0, 2]]


def test_a_replay_is_indexed_while_the_server_answers_others(client, monkeypatch):
    table = dealt("duel", "here", "easy", store=client.site.store)
    answered = []

    def index(*args):
        other = threading.Thread(target=lambda: answered.append(client.get("/api/tables").status_code), daemon=True)
        other.start()
        other.join(5)
        return Replay(*args)

    monkeypatch.setattr(replays, "Replay", index)
    client.get(f"/api/replays/{table.id}").raise_for_status()
    assert answered == [200]


@pytest.fixture(scope="module")
def save():
    table = play_to_turn(dealt("duel", "here", "here"), 2)
    return json.loads(SaveFile.of(table.store, table.id).dumps())


def bomb():
    return base64.b64encode(zlib.compress(b"[" + b"{}," * 2**21 + b"{}]")).decode()


@pytest.mark.parametrize(
    "steps",
    [
        lambda: [{}] * 3_000_000,
        lambda: [{}] * 300_000,
        lambda: [{"snapshot": bomb()}] * 12,
        lambda: [{"scene": [[["chain"], [0] * 100_000]]}, *[{"scene": [[["chain", 0], 1]]}] * 2000],
        lambda: [{"scene": [[["chain", [0, 0]], ["x" * 300_000]]]}] * 8,
        lambda: [{"key": "x" * 3 * 2**20}],
    ],
    ids=["millions of steps", "many steps", "snapshots", "long list", "growing scene", "large step"],
)
def test_a_crafted_file_is_refused_by_a_stated_limit(client, save, steps):
    response = client.post("/api/saves", content=json.dumps({**save, "steps": save["steps"] + steps()}))
    assert response.status_code == 400
    assert "past a limit" in response.json()["error"]
    assert client.get("/api/tables").json()["tables"] == []

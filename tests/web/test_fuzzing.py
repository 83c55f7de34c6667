"""Whatever is sent, the answer is a move or a clear error, and the table goes on."""

import base64
import json
import random
import zlib

import pytest
from support.seating import dealt, play_to_turn

from wowtcg.tables import SaveFile, Table

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    10**30,
    0.5,
    "",
    "pass",
    "pick:9",
    "错\0",
    "\ud800",
    "{0}",
    "x" * 300,
    [],
    [9],
    [[]],
    {},
    {"a": -1},
]
FIELDS = {
    "answer": ["key"],
    "attack": ["attackers", "defender"],
    "pass": ["until"],
    "consent": ["agree"],
    "stops": ["full", "muted", "pays_by_hand"],
    "show_hand": ["seat", "shown"],
    "bot": ["seat", "level"],
    "deck": ["seat", "bundled"],
    "next_game": ["seat", "cards", "starter"],
    "name": ["name"],
    "chat": ["text"],
    "new_link": ["seat"],
    **{type: [] for type in ("cancel", "undo", "undo_turn", "retry", "retry_quarter", "concede", "nonsense")},
}


def mutated(data, dice):
    """With one part, at any depth, replaced or dropped."""
    if not (data and isinstance(data, (dict, list))) or dice.random() < 0.08:
        return dice.choice(ODD)
    data = data.copy()
    place = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if dice.random() < 0.1:
        del data[place]
    elif place == "snapshot":
        snapshot = mutated(json.loads(zlib.decompress(base64.b64decode(data[place]))), dice)
        data[place] = base64.b64encode(zlib.compress(json.dumps(snapshot).encode())).decode()
    else:
        data[place] = mutated(data[place], dice)
    return data


@pytest.mark.usefixtures("unlimited")
@pytest.mark.parametrize("count", [400, pytest.param(2000, marks=pytest.mark.slow)])
def test_fuzzed_messages(client, count):
    table = play_to_turn(dealt("duel", "here", "link", store=client.site.store, match=True), 4)
    dice, errors = random.Random(count), 0
    with client.join(f"/t/{table.participants.people[0].key}") as host:
        state = host.state()["state"]
        for number in range(count):
            type = dice.choice(list(FIELDS))
            text = json.dumps({"type": type, "state": state, **{field: dice.choice(ODD) for field in FIELDS[type]}})
            if dice.random() < 0.1:
                host.socket.send_bytes(
                    dice.choice([text.encode()[: dice.randrange(len(text))], dice.randbytes(9), b"[" * 9999])
                )
            else:
                host.socket.send_text(text)
            host.send("chat", text=f"#{number}")
            while (message := host.socket.receive_json()).get("lines", [{}])[-1:] == [] or message.get("lines", [{}])[
                -1
            ].get("text") != f"#{number}":
                state = message.get("state", state)
                errors += message["type"] == "error" and bool(message["text"])
    assert count / 2 < errors < count
    assert Table.resume(client.site.store, table.id).game is not None


@pytest.mark.parametrize("count", [150, pytest.param(600, marks=pytest.mark.slow)])
def test_fuzzed_set_ups(client, count):
    seats = [{"player": "bot", "level": "easy"}, {"player": "here", "name": "A", "deck": None}]
    order = {
        "mode": "raid",
        "seats": seats,
        "rules": "rulebook",
        "leader": 1,
        "boss": "gluth",
        "resources": 2,
        "seed": 1,
    }
    dice = random.Random(count)
    statuses = set()
    for _ in range(count):
        response = client.post(
            "/api/tables", content=json.dumps(mutated(order, dice)), headers={"Content-Type": "application/json"}
        )
        statuses.add(response.status_code)
        assert response.is_success or response.json()["error"]
    assert statuses == {200, 400, 422}


@pytest.mark.usefixtures("unlimited")
@pytest.mark.parametrize("count", [60, pytest.param(800, marks=pytest.mark.slow)])
def test_fuzzed_save_files(client, count, caplog):
    table = play_to_turn(dealt("duel", "here", "here"), 2)
    data = json.loads(SaveFile.of(table.store, table.id).dumps())
    dice, opened = random.Random(count), 0
    for _ in range(count):
        steps = data["steps"].copy()
        place = dice.choice([dice.randrange(len(steps)), max(n for n, step in enumerate(steps) if "snapshot" in step)])
        steps[place] = mutated(steps[place], dice)
        response = client.post(
            "/api/saves", content=json.dumps(dice.choice([{**data, "steps": steps}, mutated(data, dice)]))
        )
        if not response.is_success:
            assert (response.status_code, bool(response.json()["error"])) == (400, True)
            continue
        summary = response.json()
        for path in ("/api/tables", f"/api/replays/{summary['id']}", f"/api/replays/{summary['id']}/frames"):
            assert client.get(path).status_code in (200, 400)
        with client.join(summary["url"]) as host:
            if host.socket.receive_json()["type"] == "table":
                opened += 1
                host.send("chat", text="still here")
                host.next("chat", lambda chat: chat["lines"])
        client.delete(f"/api/tables/{summary['id']}")
    assert 0 < opened < count
    caplog.get_records("call").clear()  # a damaged entry of the log is logged, and shown without its line

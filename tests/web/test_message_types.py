"""What is really sent has the shapes from which the browser's types are made: no field more, and none less."""

import pytest
from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from support.seating import dealt, play_to_turn

from benchmarks._loopback import Mirror
from wowtcg.tables import HOST, News
from wowtcg.text import language
from wowtcg.web import messages, view_types
from wowtcg.web.faces import FaceBook
from wowtcg.web.screen import Screen

SHAPES = {"table": messages.Table, "state": messages.State, "chat": messages.Chat, "log": messages.LogPage}
CHECKS = {shape: TypeAdapter(shape) for shape in (*SHAPES.values(), view_types.Standing, messages.Outline)}


def check(shape, data):
    (CHECKS.get(shape) or TypeAdapter(shape)).validate_json(to_json(data), strict=True, extra="forbid")


@pytest.mark.parametrize(
    ("mode", "players", "settings"), [("duel", ("here", "link"), {"match": True}), ("raid", ("easy", "here"), {})]
)
def test_a_tables_messages_and_its_replay_have_their_declared_shapes(client, mode, players, settings):
    table = dealt(mode, *players, store=client.site.store, **settings)
    mirror, kinds = Mirror(), set()

    def receive(sent):
        message = mirror.read(from_json(to_json(sent)))
        kinds.add(message["type"])
        check(SHAPES[message["type"]], message)
        if mode == "raid" and message["type"] == "state":
            standing = message["view"]["standing"]
            check(view_types.Standing, {name: standing[name] for name in view_types.Standing.__annotations__})

    screen = Screen(table, HOST, FaceBook(language("en"), None), "", receive)
    screen.show(News())
    table.listeners.append(screen.show)
    with table.changing() as participants:
        participants.say(HOST, "hello")
    play_to_turn(table, 9)
    screen.show_log(5)
    if table.phase == "playing":
        table.concede(HOST, players.index("here"))
    assert kinds == set(SHAPES)
    check(messages.Outline, client.get(f"/api/replays/{table.id}").json())
    for frame in client.get(f"/api/replays/{table.id}/frames").json()["frames"]:
        check(messages.State, frame)
    check(list[messages.Summary], client.get("/api/tables").json()["tables"])
    check(list[messages.DeckChoice], client.get("/api/choices").json()["decks"])

"""A browser is sent only what has changed, and must end up with just what the engine would show it."""

import json
import random

import pytest
from pydantic_core import to_json
from support.seating import GUEST, decider, seats

from benchmarks._loopback import Mirror
from wowtcg.decks.building import random_deck
from wowtcg.tables import HOST, SPECTATORS, DeckList, News, SetUp, Store, Table
from wowtcg.text import language
from wowtcg.web.faces import FaceBook
from wowtcg.web.screen import Screen


class Onlooker:
    def __init__(self, table, person):
        self.mirror, self.faces, self.state = Mirror(), {}, None
        screen = Screen(table, person, FaceBook(language("en"), None), "", self.read)
        table.listeners.append(screen.show)
        screen.show(News())

    def read(self, message):
        message = self.mirror.read(json.loads(to_json(message)))
        self.faces.update(message.get("faces", {}))
        self.state = message if message["type"] == "state" else self.state


def keys_in(data):
    for field, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if field in ("card", "face", "boss") and isinstance(part, str):
            yield part
        yield from keys_in(part)


def random_table(mode, seed):
    players = seats("here", "link") if mode == "duel" else seats("link", "here")
    setup = SetUp(mode=mode, seats=players, seed=seed, **{"boss": "noth", "resources": 5} if mode == "raid" else {})
    for seat in setup.deck_seats():
        setup.seats[seat].deck = DeckList.of(random_deck(seed + seat))
    return Table.open(Store(":memory:"), setup)


@pytest.mark.parametrize("mode", ["duel", "raid"])
def test_the_changes_add_up_to_the_engines_view_and_bring_its_faces(mode):
    table, dice, compared = random_table(mode, 1), random.Random(1), 0
    onlookers = [Onlooker(table, person) for person in (HOST, SPECTATORS, GUEST)]
    while table.phase == "playing" and compared < 300:
        person = decider(table)
        if dice.random() < 0.1 and table.can(person)["undo"]:
            table.undo(person, table.state)
        else:
            table.answer(person, table.state, dice.choice(table.game.decision.options).key)
        for onlooker in [] if table.history.steps[-1].half_made else onlookers:
            shown, wanted = onlooker.state["view"], table.game.view(onlooker.state["seat"])
            for link, shown_link in zip(wanted["chain"], shown["chain"], strict=True):
                link["text"] = shown_link["text"]
            wanted["effects"] = shown["effects"]
            (wanted["decision"] or {}).pop("options", None)
            assert shown == wanted
            assert set(keys_in(shown)) <= set(onlooker.faces)
            compared += 1
    assert compared > 30

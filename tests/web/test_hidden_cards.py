"""Every message to a seat or a spectator is read, and none may name what they have not seen."""

import json
import random
import re

import pytest
from pydantic_core import to_json
from support.seating import GUEST, dealt, decider, do, sit_at, step

from benchmarks._loopback import Mirror
from wowtcg.engine.terms import SPECTATOR
from wowtcg.tables import HOST, SPECTATORS, News
from wowtcg.tables.participants import Participants
from wowtcg.testing import Scenario
from wowtcg.text import language
from wowtcg.web.faces import FaceBook
from wowtcg.web.screen import Screen

SEED = 123456789123456789123456789


def watch(table, person):
    messages, mirror = [], Mirror()
    faces = FaceBook(language("en"), None)
    screen = Screen(table, person, faces, "http://127.0.0.1", lambda message: messages.append(mirror.read(message)))
    table.listeners.append(screen.show)
    screen.show(News())
    return messages


def glimpses(data):
    if isinstance(data, dict) and data.get("card") and "zone" in data:
        yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from glimpses(part)


class Witness:
    """Knows, from the engine alone, which cards one viewer has seen."""

    def __init__(self, table, person):
        self.table, self.person = table, person
        self.viewer = next(iter(table.participants.people[person].seats), SPECTATOR)
        self.seen, self.read = set(), 0
        self.look(table.game)
        table.listeners.append(lambda news: [self.look(moment.game) for moment in news.moments])
        self.messages = watch(table, person)

    def look(self, game):
        self.seen |= {(card.id, card.identity().key) for card in game.state.cards if card.is_known_to(self.viewer)}

    def check(self):
        state = self.table.game.state
        self.look(self.table.game)
        known = {key for _, key in self.seen}
        # What a seat's own card was as it left its hand unseen is in that seat's log, and nowhere in the state.
        log = [seen.by([self.viewer]) for step in self.table.history.steps for seen in step.log]
        logged = {(seen["id"], seen["card"]) for seen in glimpses(log[-300:])}
        hidden = {card.definition for card in state.cards if card.definition.key not in known and card.definition.name}
        hidden = {card for card in hidden if card.key not in {key for _, key in logged}}
        links = [person.key for place, person in enumerate(self.table.participants.people) if place != self.person]
        for message in self.messages:
            self.read += 1
            assert {(seen["id"], seen["card"]) for seen in glimpses(message)} <= self.seen | logged
            public = {**message, "faces": {}} if state.variant.name() == "raid" else message
            text = to_json(public).decode()
            assert not [card for card in hidden if f'"{card.key}"' in text]
            said = json.dumps([message.get("prompt"), message.get("log")])
            assert not [card for card in hidden if f'"{card.name}"' in said and card.name not in self.names(known)]
            assert not re.search(r"seed|dice|snapshot|\d{20}", text)
            assert not [number for number in (state.dice.a, state.dice.b) if str(number) in text]
            assert self.person == HOST or not [link for link in links if link in text]
            if message["type"] == "state":
                assert all("deck" not in seat for seat in message["view"]["seats"])
        self.messages.clear()

    def names(self, keys):
        return {card.definition.name for card in self.table.game.state.cards if card.definition.key in keys}


def read_everything(table, turns):
    """With undos, and with people who arrive in the middle."""
    people = [SPECTATORS, GUEST]
    witnesses, dice = [Witness(table, person) for person in people], random.Random(1)
    while table.phase == "playing" and table.game.turn < turns:
        person = decider(table)
        if person is not None and dice.random() < 0.1 and table.can(person)["undo"]:
            table.undo(person, table.state)
        else:
            step(table)
        for witness in witnesses:
            if dice.random() < 0.05:
                witness.messages += watch(table, witness.person)
                table.listeners.pop()
            witness.check()
    return sum(witness.read for witness in witnesses)


@pytest.mark.parametrize("players", [("here", "link"), ("easy", "here", "link")])
def test_no_message_holds_a_hidden_card_a_decks_order_the_seed_or_anothers_link(players):
    assert read_everything(dealt("duel" if len(players) == 2 else "raid", *players, seed=SEED), 11) > 100


@pytest.mark.slow
@pytest.mark.parametrize("players", [("here", "link"), ("link", "here", "easy"), ("easy", "here", "link")])
def test_nor_over_whole_games(players):
    assert read_everything(dealt("duel" if len(players) == 2 else "raid", *players, seed=SEED + 1), 40) > 200


def test_the_reading_would_find_an_open_hand(monkeypatch):
    monkeypatch.setattr(Participants, "open_hands", lambda self, person, seat: [1 - seat])
    with pytest.raises(AssertionError):
        read_everything(dealt("duel", "here", "link"), 1)


@pytest.mark.parametrize("person", [GUEST, SPECTATORS])
def test_messages_are_the_same_whatever_the_hidden_cards_are(person):
    told = []
    for hand, deck in (("Parvink", ["Fury", "Fire Blast"]), ("Fury", ["Fire Blast", "Parvink"])):
        duel = Scenario.duel(seed=len(told))
        for player in duel.players:
            player.stack("Krol Blade", *deck)
        duel.players[0].hold(hand)
        table = sit_at(duel)
        messages = watch(table, person)
        do(table, "place_down")
        do(table, "pass")
        told.append([{**message, "id": None} for message in messages])
    assert told[0] == told[1]
    assert told[0][-1]["view"]["turn"] == 2


def test_a_cancelled_play_was_never_shown_to_the_opponent(duel, me):
    me.add_resources(1)
    me.hold("Fire Blast")
    table = sit_at(duel)
    messages = watch(table, GUEST)
    do(table, "play")
    messages += watch(table, GUEST)
    table.undo(HOST, table.state)
    assert "HOA-52" not in to_json(messages).decode()


def test_a_raiders_hand_is_shown_to_raiders_only_and_only_while_they_wish():
    table = dealt("raid", "link", "here", "link", boss="patchwerk")
    boss, mate, spectator = (watch(table, person) for person in (GUEST, GUEST + 1, SPECTATORS))

    def hands():
        return [len(messages[-1]["view"]["seats"][1]["hand"]) for messages in (boss, mate, spectator)]

    assert hands() == [0, 0, 0]
    for shown in (True, False):
        with table.changing() as participants:
            participants.show_hand(HOST, 1, shown)
        assert hands() == [0, 7 * shown, 0]


def test_opponents_at_one_screen_see_one_hand_at_a_time_and_a_public_log():
    table = dealt("duel", "here", "here")
    messages = watch(table, HOST)
    while table.game.turn < 4:
        step(table)
    assert messages[0]["you"]["curtain"]
    states = [message for message in messages if message["type"] == "state"]
    assert all(not state["view"]["seats"][1 - state["seat"]]["hand"] for state in states)
    draws = [entry for state in states for entry in state["log"] if entry["event"] == "drew"]
    assert {entry["card"]["card"] for entry in draws} == {None}

"""The real server, killed at random moments of a draft and of its rounds."""

import json
import random
import threading
from contextlib import suppress

import httpx
import pytest
from support.entering import do, enter, view
from support.forking import forked
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

KILLS = 20


class Players:
    """Eight people, who note each pick and result that the server has confirmed."""

    def __init__(self, links):
        self.links = links
        self.picks = {seat: [] for seat in links}
        self.losses = set()  # by round and seat
        self.stages = []

    def check(self, http):
        for seat, link in self.links.items():
            seen = view(http, link)
            if seen["draft"]:
                held = [each["card"] for column in seen["draft"]["picks"] for each in column["cards"]]
                assert set(self.picks[seat]) <= set(held)
            assert seen["seats"][seat]["picks"] >= len(self.picks[seat])
        for round, seat in self.losses:
            [pairing] = [each for each in seen["rounds"][round] if seat in each["seats"]]
            assert pairing["wins"] == [int(each != seat) for each in pairing["seats"]]
        self.stages.append(seen["stage"])

    def act(self, http, seat, about_to_act):
        link = self.links[seat]
        seen = view(http, link)
        if seen["draft"] and seen["draft"]["pack"]:
            about_to_act(1)
            do(http, link, "pick", number=seen["draft"]["number"], card=seen["draft"]["advice"])
            self.picks[seat].append(seen["draft"]["advice"])
        elif seen["pool"]:
            do(http, link, "suggested-deck")
        elif seen["table"]:
            with connect(f"ws://{http.base_url.netloc.decode()}{seen['table']['url']}/ws", proxy=None) as socket:
                messages = (message for message in map(json.loads, socket) if message["type"] == "table")
                [own] = next(messages)["you"]["seats"]
                about_to_act(40)
                socket.send(json.dumps({"type": "concede", "seat": own}))
                if any(message["phase"] == "finished" for message in messages):
                    self.losses.add((len(seen["rounds"]) - 1, seat))
        return seen["stage"] != "finished"


@pytest.mark.slow
def test_twenty_kills_lose_no_pick_and_no_result(tmp_path):
    dice, players = random.Random(1), None
    for life in range(KILLS + 1):
        with forked(tmp_path) as server:
            players = players or Players(enter(server.http, kind="draft", seats=8, friends=7))
            players.check(server.http)
            left = dice.randint(25, 40) if life < KILLS else 10**6

            def about_to_act(weight, kill=server.process.kill):
                nonlocal left
                if left > 0 >= left - weight:
                    threading.Timer(dice.uniform(0, 0.01), kill).start()
                left -= weight

            with suppress(httpx.TransportError, WebSocketException, OSError, StopIteration):
                while any([players.act(server.http, seat, about_to_act) for seat in players.links]):  # noqa: C419
                    pass
                players.check(server.http)
    assert players.stages[-1] == "finished"
    assert players.stages.count("drafting") > 5
    assert players.stages.count("playing") > 3
    assert players.losses

"""Taking part in events and adventures through the server's routes."""

import time
from urllib.parse import urlsplit

from support.visiting import PATIENCE


def enter(client, headers=None, **order):
    """The paths of the people's pages of a new event, by seat."""
    url = client.post("/api/events", json={"seed": 1, **order}, headers=headers).raise_for_status().json()["url"]
    seats = client.get(f"{url}/view", headers=headers).json()["seats"]
    return {0: url} | {place: urlsplit(seat["link"]["url"]).path for place, seat in enumerate(seats) if seat["link"]}


def view(client, link):
    return client.get(f"{link}/view").raise_for_status().json()


def do(client, link, what, **body):
    return client.post(f"{link}/{what}", json=body).raise_for_status().json()


def pick(client, link, place=0):
    draft = view(client, link)["draft"]
    return do(client, link, "pick", number=draft["number"], card=draft["pack"][place]["card"])


def until(client, link, test):
    deadline = time.monotonic() + 3 * PATIENCE
    while not test(seen := view(client, link)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return seen


def concede(client, table_url, seat=None):
    """For one's own seat, or for a bot's, which the host first takes over. Gives the last `table` message."""
    with client.join(table_url) as browser:
        own = browser.next("table")["you"]["seats"][0]
        if seat is not None:
            browser.send("bot", seat=seat, level=None)
        browser.send("concede", seat=own if seat is None else seat)
        return browser.next("table", lambda table: table["phase"] != "playing")

"""How long the builder's pages wait for a real server on loopback, from the request to the parsed answer."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks._loopback import running
from benchmarks.search import GOAL_MS, QUERIES
from wowtcg.decks import bundled, formats
from wowtcg.decks.building import random_deck
from wowtcg.decks.library import to_data


def milliseconds(ask: Callable[[], httpx.Response]) -> float:
    start = time.perf_counter()
    ask().raise_for_status().json()
    return (time.perf_counter() - start) * 1000


def timed(label: str, ask: Callable[[], httpx.Response]) -> float:
    first, usual = milliseconds(ask), median(milliseconds(ask) for _ in range(9))
    print(f"{first:8.1f} {usual:8.1f}  {label}")
    return usual


def main() -> None:
    deck = bundled.default_duel()[0]
    singles = random_deck(1, heroic=True)
    print("wall milliseconds: the first time, and the median after it")
    with TemporaryDirectory() as data, running(Path(data)) as server:
        get, post = server.http.get, server.http.post
        timed("a first page of cards, with their faces", partial(get, "/api/cards"))
        # The pages ask for the filters first, which starts on the indexes in the background. This waits for them.
        timed("an English search, which first builds its index", partial(get, "/api/cards?q=zz"))
        timed("a Chinese search, which first builds both indexes", partial(get, "/api/cards?q=无&lang=zh-Hans"))
        searches = {repr(q): {"q": q, "lang": "en" if q.isascii() else "zh-Hans"} for q in QUERIES}
        searches["a hero's cards, by class and cost"] = {"hero": deck.hero.key}
        searches["all by cost, far down"] = {"order": "cost", "start": "2000"}
        slowest = max(timed(label, partial(get, "/api/cards", params=query)) for label, query in searches.items())
        print(f"{slowest:17.1f}  the slowest search, which is {slowest / GOAL_MS:.2f} of the goal")
        timed("reviewing a deck", partial(post, "/api/builder/review", json=to_data(deck)))
        timed("reviewing 60 different cards", partial(post, "/api/builder/review", json=to_data(singles)))
        timed("importing 60 different cards", partial(post, "/api/builder/import", content=formats.write(singles)))
        timed("filling an empty deck", partial(post, "/api/builder/fill", json={"hero": deck.hero.key}))


if __name__ == "__main__":
    main()

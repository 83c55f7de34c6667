"""How long the deck builder waits: for a search over every card, and for the other things that it asks for."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

from wowtcg import Deck
from wowtcg.cards.pool import POOL
from wowtcg.decks import bundled, formats
from wowtcg.decks.building import fill, heroes
from wowtcg.decks.reading import read
from wowtcg.decks.search import search, warm_up
from wowtcg.engine import terms

GOAL_MS = 50
QUERIES = ("parvink", "e", "the", "draw a card", "deals 2 fire damage", "no such words", "护卫", "抽一张牌", "傷害")


def milliseconds(task: Callable[[], object], runs: int = 9) -> float:
    """The median CPU time."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        task()
        times.append(time.process_time() - start)
    return median(times) * 1000


def main() -> None:
    print(f"{len(POOL.cards)} cards and the raid's; CPU milliseconds")
    print(f"{milliseconds(lambda: search('parvink'), 1):8.1f}  the first search, by name")
    print(f"{milliseconds(warm_up, 1):8.1f}  building the indexes of all three languages")
    hero = heroes()[0]
    searches = {repr(query): partial(search, query, in_text=True, raid=True) for query in QUERIES}
    searches["filters alone"] = partial(search, kinds=terms.ALLY, costs=[2, 3], keyword="Protector", raid=True)
    searches["legal for a hero"] = partial(search, "damage", in_text=True, hero=hero)
    times = {label: milliseconds(task) for label, task in searches.items()}
    for label, task in searches.items():
        print(f"{times[label]:8.1f}  {label}: {len(task())} found")
    print(f"{max(times.values()):8.1f}  the slowest search, which is {max(times.values()) / GOAL_MS:.2f} of the goal")
    for format in formats.MEDIA_TYPES:
        data = formats.write(bundled.default_duel()[0], format)
        print(f"{milliseconds(partial(read, data)):8.1f}  reading a deck as {format}")
    print(f"{milliseconds(lambda: fill(Deck(hero, ()))):8.1f}  filling an empty deck")


if __name__ == "__main__":
    main()

"""A deck from whatever a user names: a file, or a bundled deck."""

from __future__ import annotations

import os
import re
from pathlib import Path

from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.message import Message


def load_deck(source: str | os.PathLike[str]) -> Deck:
    """The deck as written, legal or not."""
    bundled = Path(__file__).parent / "bundled" / f"{source}.txt"
    path = Path(source) if Path(source).is_file() else bundled
    if not path.is_file():
        raise UnreadableDeck(Message("There is no deck or file named {name}.", name=str(source)))
    known = {re.sub(r"\W", "", card.name): card for card in POOL.cards}
    cards = []
    for count, name in re.findall(r"(?m)^(\d+) (.+)$", path.read_text(encoding="utf-8")):
        if (folded := re.sub(r"\W", "", name)) not in known:
            raise UnreadableDeck(Message("There is no card named {name}.", name=name))
        cards += [known[folded]] * int(count)
    heroes = [card for card in cards if is_starting_hero(card)]
    if not heroes:
        raise UnreadableDeck(Message("The list names no hero."))
    cards.remove(heroes[0])
    return Deck(heroes[0], tuple(cards), name=path.stem)

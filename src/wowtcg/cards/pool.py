"""Every player card. A file of cards is imported only when one of them is asked for, so that commands start quickly."""

from __future__ import annotations

import re
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Final

from wowtcg.cards import sets
from wowtcg.cards.restrictions import restriction
from wowtcg.engine.model import decision
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLY, HERO

NO_ALLY_TYPES: Final = {"Unique", "Unlimited", "Arena", "Monster"}
MOST_COPIES: Final = 4  # CR 100.4
FOLDER: Final = Path(sets.__file__).parent


def is_starting_hero(card: Definition) -> bool:
    """A Master Hero has no back, and goes in the deck (CR 301.4)."""
    return bool(card.kinds & HERO) and card.back is not None


@cache
def _homes(code: str) -> dict[str, str]:
    """For each key of the set, the module in which it is written, in collector's order."""
    root = sets.SETS[code].module
    paths = [*FOLDER.glob(f"{root}.py"), *FOLDER.glob(f"{root}/*.py")] if root else []
    homes = {
        int(number): ".".join(path.relative_to(FOLDER).with_suffix("").parts)
        for path in paths
        for number in re.findall(rf'"{code}-(\d+)"'.encode(), path.read_bytes())
    }
    return {f"{code}-{number}": homes[number] for number in sorted(homes)}


@cache
def _written_in(module: str) -> dict[str, Definition]:
    return {card.key: card for card in import_module(f"{sets.__name__}.{module}").CARDS}


def is_in_pool(key: str) -> bool:
    code = key.rpartition("-")[0]
    return code in sets.SETS and key in _homes(code)


@cache
def cards_of(code: str) -> dict[str, Definition]:
    """One set's new cards by key, in collector's order."""
    return {key: _written_in(module)[key] for key, module in _homes(code).items()}


class Pool(Catalogue):
    def __init__(self) -> None:
        self._playable: dict[Definition, list[Definition]] = {}
        self._names: dict[int, list[Option]] = {}

    @cached_property
    def cards(self) -> list[Definition]:
        """In order of first printing."""
        return [card for code in sets.SETS for card in cards_of(code).values()]

    @cached_property
    def by_name(self) -> dict[str, list[Definition]]:
        """A few names belong to more than one card."""
        found: dict[str, list[Definition]] = {}
        for card in self.cards:
            found.setdefault(card.name, []).append(card)
        return found

    def definition(self, key: str) -> Definition:
        return _written_in(_homes(key.rpartition("-")[0])[key])[key]

    def playable_by(self, hero: Definition) -> list[Definition]:
        if hero not in self._playable:
            self._playable[hero] = [
                card
                for card in self.cards
                if not card.unplayable and not is_starting_hero(card) and not restriction(hero, card)
            ]
        return self._playable[hero]

    def most_copies(self) -> int:
        return MOST_COPIES

    def names(self, kinds: int) -> list[Option]:
        if kinds not in self._names:
            names = sorted({card.name for card in self.cards if card.kinds & kinds})
            self._names[kinds] = [Option(decision.WORD, 0, 0, name) for name in names]
        return self._names[kinds]

    def ally_types(self) -> list[Option]:
        tags = {tag for card in self.cards if card.kinds & ALLY for tag in card.tags}
        return [Option(decision.WORD, 0, 0, tag) for tag in sorted(tags - NO_ALLY_TYPES)]


POOL: Final = Pool()

"""Every player card, gathered from the sets when it is first asked for."""

from __future__ import annotations

import pkgutil
from functools import cache, cached_property
from importlib import import_module

from wowtcg.cards import sets
from wowtcg.cards.restrictions import restriction
from wowtcg.engine.model import decision
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLY, HERO

NO_ALLY_TYPES = {"Unique", "Unlimited", "Arena", "Monster"}


def is_starting_hero(card: Definition) -> bool:
    """A Master Hero has no back, and goes in the deck (CR 301.4)."""
    return bool(card.kinds & HERO) and card.back is not None


@cache
def cards_of(code: str) -> dict[str, Definition]:
    """One set's cards by key, in collector's order."""
    root = import_module(f"{sets.__name__}.{sets.SETS[code].module}")
    parts = [f"{root.__name__}.{part.name}" for part in pkgutil.iter_modules(getattr(root, "__path__", []))]
    modules = [import_module(part) for part in parts] if hasattr(root, "__path__") else [root]
    cards: list[Definition] = [card for module in modules for card in module.CARDS]
    return {card.key: card for card in sorted(cards, key=lambda card: card.number)}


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
        return cards_of(key.rpartition("-")[0])[key]

    def playable_by(self, hero: Definition) -> list[Definition]:
        if hero not in self._playable:
            self._playable[hero] = [
                card
                for card in self.cards
                if not card.unplayable and not is_starting_hero(card) and not restriction(hero, card)
            ]
        return self._playable[hero]

    def names(self, kinds: int) -> list[Option]:
        if kinds not in self._names:
            names = sorted({card.name for card in self.cards if card.kinds & kinds})
            self._names[kinds] = [Option(decision.WORD, 0, 0, name) for name in names]
        return self._names[kinds]

    def ally_types(self) -> list[Option]:
        tags = {tag for card in self.cards if card.kinds & ALLY for tag in card.tags}
        return [Option(decision.WORD, 0, 0, tag) for tag in sorted(tags - NO_ALLY_TYPES)]


POOL = Pool()

"""The decks that a user has saved. A file is named for a hash of its deck's name, so no name ever becomes a path."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from wowtcg.cards.formats import MOST_CARDS
from wowtcg.cards.pool import POOL
from wowtcg.data_folder import data_folder
from wowtcg.decks.deck import Deck, counted, in_order
from wowtcg.decks.errors import DeckExists, UnreadableDeck, UnwritableDeck
from wowtcg.decks.files import remove, write_whole
from wowtcg.decks.folding import one_line, plain
from wowtcg.decks.legality import too_many_cards
from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message

FORMAT: Final = 1
LONGEST_NAME: Final = 100

# A change looks before it writes, and Windows replaces no file that is being read. So threads take turns.
_turn: Final = threading.RLock()


def to_data(deck: Deck) -> dict[str, Any]:
    """Ready for JSON. A card is named by its key, which no translation or erratum changes."""
    return {
        "format": FORMAT,
        "name": deck.name,
        "hero": deck.hero.key,
        "cards": copies_by_key(deck.cards),
        "side": copies_by_key(deck.side),
    }


def copies_by_key(cards: Iterable[Definition]) -> dict[str, int]:
    return {card.key: count for card, count in counted(cards).items()}


def from_data(data: Any) -> Deck:
    """The data may come from anyone."""
    try:
        if data.get("format", FORMAT) > FORMAT:
            raise UnreadableDeck(Message("This deck was saved by a later version of wowtcg."))
        name = one_line(data.get("name", ""))
        return Deck(POOL.definition(data["hero"]), cards_from(data["cards"]), cards_from(data.get("side", {})), name)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UnreadableDeck(Message("This saved deck is damaged ({cause}).", cause=repr(error)[:200])) from error


def cards_from(copies: dict[str, int]) -> tuple[Definition, ...]:
    """Raises KeyError for a key that no card has."""
    if any(count < 0 for count in copies.values()):
        raise ValueError("a negative count")
    if sum(copies.values()) > MOST_CARDS:
        raise UnreadableDeck(too_many_cards())
    return in_order(POOL.definition(key) for key, count in copies.items() for _ in range(count))


class Library:
    """Names that differ only in case, width or spacing are the same name. A deck need not be legal to be saved."""

    def __init__(self) -> None:
        self.folder: Final = data_folder() / "decks"

    def __contains__(self, name: str) -> bool:
        return self._path(name).is_file()

    def decks(self) -> list[Deck]:
        """By name. A file that can't be read is left as it is, and named by `damaged`."""
        found = [deck for deck in self._contents().values() if deck]
        return sorted(found, key=lambda deck: deck.name.casefold())

    def damaged(self) -> list[Path]:
        return [path for path, deck in self._contents().items() if deck is None]

    def load(self, name: str) -> Deck:
        return _read(self._existing(name))

    def save(self, deck: Deck, *, replace: bool = False) -> None:
        name = one_line(deck.name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise UnwritableDeck(Message("A saved deck needs a name of 1 to {most} characters.", most=LONGEST_NAME))
        if max(len(deck.cards), len(deck.side)) > MOST_CARDS:
            raise UnwritableDeck(too_many_cards())
        text = json.dumps(to_data(deck) | {"name": name}, ensure_ascii=False, indent=1)
        with _turn:
            if name in self and not replace:
                raise DeckExists(Message("There is already a saved deck named “{name}”.", name=name))
            write_whole(self._path(name), text.encode())

    def revise(self, old: Deck | None, new: Deck, *, replace: bool = False) -> None:
        """Save an edit, perhaps under a new name. A saved deck that is no longer as `old` was is someone else's work:
        it is replaced only when told to, and never removed."""
        with _turn:
            was_at = self._path(old.name) if old and self._holds(old) else None
            in_place = was_at == self._path(new.name)
            self.save(new, replace=replace or in_place)
            if was_at and not in_place:
                remove(was_at)

    def _holds(self, deck: Deck) -> bool:
        with suppress(UnreadableDeck):
            return self.load(deck.name) == deck
        return False

    def delete(self, name: str) -> None:
        with _turn:
            remove(self._existing(name))

    def _path(self, name: str) -> Path:
        return self.folder / f"{sha256(plain(name).casefold().encode()).hexdigest()[:32]}.json"

    def _existing(self, name: str) -> Path:
        if name not in self:
            raise UnreadableDeck(Message("There is no saved deck named “{name}”.", name=one_line(name)))
        return self._path(name)

    def _contents(self) -> dict[Path, Deck | None]:
        found: dict[Path, Deck | None] = {}
        for path in sorted(self.folder.glob("*.json")):
            try:
                found[path] = _read(path)
            except UnreadableDeck:
                found[path] = None
        return found


def _read(path: Path) -> Deck:
    try:
        with _turn:
            return from_data(json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError) as error:
        raise UnreadableDeck(Message("This saved deck is damaged ({cause}).", cause=type(error).__name__)) from error

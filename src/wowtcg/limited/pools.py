"""The cards that one player has to build with: opened, drafted, collected, or listed in a file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from wowtcg.cards.formats import Format
from wowtcg.decks.deck import Deck, card_of, in_order
from wowtcg.decks.legality import objection
from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message


class CardPool(Counter[Definition]):
    """The number of copies of each card."""

    @staticmethod
    def of(deck: Deck) -> CardPool:
        """In sealed and draft, deck and side deck together are the pool (CR 100.3)."""
        return CardPool(deck.cards + deck.side)

    @staticmethod
    def from_keys(keys: Iterable[str] | Mapping[str, int]) -> CardPool:
        return CardPool({card_of(key): count for key, count in Counter(keys).items()})

    def besides(self, cards: Iterable[Definition]) -> tuple[Definition, ...]:
        return in_order((self - Counter(cards)).elements())

    def playable_by(self, hero: Definition) -> CardPool:
        return CardPool({card: count for card, count in self.items() if not objection(hero, card)})

    def copy_limit(self, card: Definition, format: Format) -> int:
        return min(self[card], format.copy_limit(card))

    def offers_hero(self, hero: Definition, format: Format) -> bool:
        return format.any_hero or self[hero] > 0

    def problems(self, hero: Definition | None, cards: Iterable[Definition], format: Format) -> list[Message]:
        """Why a deck can't be made from this pool. Whether it is legal is another question."""
        wanted = Counter(cards)
        if hero and not self.offers_hero(hero, format):
            wanted[hero] += 1
        return [
            Message("{card}: the deck has {count}, but you have {owned}.", card=card, count=count, owned=self[card])
            for card, count in wanted.items()
            if count > self[card]
        ]

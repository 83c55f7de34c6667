"""Best of three, with side decks (rules item 12)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Final

from wowtcg.cards.formats import Format
from wowtcg.decks.legality import require_legal
from wowtcg.engine.queries import owned
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables.errors import Refused
from wowtcg.tables.setup import DeckList

WINS_NEEDED: Final = 2

Results = Sequence[Sequence[int]]


def wins(results: Results) -> list[int]:
    return [sum(seat in winners for winners in results) for seat in (0, 1)]


def winner(results: Results) -> int | None:
    return next((seat for seat, won in enumerate(wins(results)) if won >= WINS_NEEDED), None)


def chooser(results: Results) -> int | None:
    """Who chooses the next game's starter: the last game's loser. After a draw, chance does."""
    losers = [seat for seat in (0, 1) if results and results[-1] and seat not in results[-1]]
    return losers[0] if losers else None


def sided(deck: DeckList, cards: dict[str, int], format: Format) -> DeckList:
    """The deck with these cards in it, and the rest in its side deck (CR 100.3)."""
    whole = Counter(deck.cards) + Counter(deck.side)
    if not Counter(cards) <= whole:
        raise Refused(Message("Between games, cards can only be swapped between your deck and your side deck."))
    changed = DeckList(hero=deck.hero, cards=+Counter(cards), side=whole - Counter(cards), name=deck.name)
    if sum(changed.side.values()) != sum(deck.side.values()):
        raise Refused(Message("Swap cards one for one, so that your side deck keeps its size."))
    require_legal(changed.deck(), format=format)
    return changed


def as_registered(deck: DeckList, first_game: Game, seat: int) -> DeckList:
    """The deck without the swaps that were made after the first game."""
    whole = Counter(deck.cards) + Counter(deck.side)
    dealt = Counter(card.definition.key for card in owned(first_game.state, seat)) & whole
    return deck.model_copy(update={"cards": dict(dealt), "side": dict(whole - dealt)})

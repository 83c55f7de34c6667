"""The pools that sealed and draft end in."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from random import Random
from typing import Final

from wowtcg.cards.formats import limited
from wowtcg.cards.sets import SETS
from wowtcg.decks.deck import Deck, card_of
from wowtcg.engine.model.definition import Definition
from wowtcg.limited.boosters import limited_pack
from wowtcg.limited.building import any_deck, best_deck, heroes_for, spare_commons
from wowtcg.limited.draft import Draft
from wowtcg.limited.pools import CardPool
from wowtcg.message import Message
from wowtcg.text import Term

SEALED_PACKS: Final = 6


def limited_title(kind: str, code: str) -> Message:
    name = Term(SETS[code].name)
    return Message("Draft: {set}", set=name) if kind == "draft" else Message("Sealed: {set}", set=name)


def topped_up(cards: Iterable[Definition], code: str, dice: Random) -> list[Definition]:
    """In their order, and then any spare commons."""
    cards = list(cards)
    return cards + spare_commons(CardPool(cards), limited(code), code, dice)


def sealed_cards(code: str, dice: Random) -> list[Definition]:
    """Pack by pack."""
    return topped_up([card for _ in range(SEALED_PACKS) for card in limited_pack(code, dice)], code, dice)


def drafted_cards(code: str, seats: int, dice: Random, careless: Collection[int] = ()) -> list[list[Definition]]:
    """Of a draft between bots, of which the `careless` pick at random."""
    draft = Draft.open(code, seats, dice)
    draft.run(range(seats), dict.fromkeys(careless, dice))
    return [topped_up(map(card_of, picks), code, dice) for picks in draft.picks]


def limited_deck(pool: CardPool, code: str, at_random: Random | None = None) -> Deck:
    if at_random:
        return any_deck(pool, limited(code), heroes_for(code), at_random)
    return best_deck(pool, limited(code), heroes_for(code))

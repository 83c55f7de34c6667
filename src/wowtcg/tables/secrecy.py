"""Who could have learned something from a move, and so may no longer take it back for free."""

from __future__ import annotations

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import BLANK
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import EVERYONE


def informed(before: State, after: State) -> int:
    """A bit for each seat that did not know some card which has now been shown to anybody; all, if chance was used.

    So showing one's own card, by playing it, is no bar, while an opponent's draw is.
    """
    if _dice(before) != _dice(after):
        return EVERYONE
    seats = 0
    for old, new in zip(before.cards, after.cards, strict=False):
        if old is not new and old.known != EVERYONE and _knowers(after, new) & ~old.known:
            seats |= EVERYONE & ~old.known
    return seats


def _dice(game: State) -> tuple[int, ...]:
    return game.dice.a, game.dice.b, game.dice.c, game.dice.d


def _knowers(game: State, card: Card) -> int:
    """Of the card and all that it has become. A card that moved on unseen leaves a blank, which says nothing."""
    seats = 0 if card.definition is BLANK else card.known
    return seats | _knowers(game, game.cards[card.became]) if card.became > 0 else seats

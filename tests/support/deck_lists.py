"""Decks written in a line."""

from wowtcg import Deck
from wowtcg.cards.pool import POOL
from wowtcg.decks.legality import problems


def card(name):
    return POOL.by_name[name][0]


def deck(*names, hero="Elendril", size=60):
    """These cards, filled up with an Unlimited Alliance ally."""
    return Deck(card(hero), tuple(map(card, [*names, *["Ironforge Guards"] * (size - len(names))])))


def complaints(*names, **how):
    return " ".join(str(problem) for problem in problems(deck(*names, **how)))

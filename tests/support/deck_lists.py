"""Decks written in a line."""

from support.lists import card

from wowtcg import Deck
from wowtcg.decks.legality import problems


def deck(*names, hero="Elendril", size=60):
    """These cards, filled up with an Unlimited Alliance ally."""
    return Deck(card(hero), tuple(map(card, [*names, *["Ironforge Guards"] * (size - len(names))])))


def complaints(*names, **how):
    return " ".join(str(problem) for problem in problems(deck(*names, **how)))

"""The World of Warcraft Trading Card Game and its Naxxramas raid."""

from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import IllegalDeck, UnreadableDeck
from wowtcg.decks.loading import load_deck
from wowtcg.engine.decision import Decision, Option, Result
from wowtcg.errors import BadSave, IllegalAnswer, IllegalSetUp, WowtcgError
from wowtcg.game import Game

__all__ = [
    "BadSave",
    "Decision",
    "Deck",
    "Game",
    "IllegalAnswer",
    "IllegalDeck",
    "IllegalSetUp",
    "Option",
    "Result",
    "UnreadableDeck",
    "WowtcgError",
    "load_deck",
]

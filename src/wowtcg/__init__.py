"""The World of Warcraft Trading Card Game and its Naxxramas raid."""

from wowtcg.decks.deck import Deck
from wowtcg.engine.decision import Decision, Option, Result
from wowtcg.errors import BadSave, IllegalAnswer, IllegalSetUp, WowtcgError
from wowtcg.game import Game

__all__ = ["BadSave", "Decision", "Deck", "Game", "IllegalAnswer", "IllegalSetUp", "Option", "Result", "WowtcgError"]

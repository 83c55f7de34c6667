"""The World of Warcraft Trading Card Game and its raids."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wowtcg.decks.deck import Deck
    from wowtcg.decks.errors import IllegalDeck, UnreadableDeck
    from wowtcg.decks.loading import load_deck
    from wowtcg.engine.model.decision import Decision, Option, Result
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

# The lightest first. They are imported on first use, so that `wowtcg --help` does not wait for the engine.
_HOMES = ("errors", "decks.errors", "engine.model.decision", "decks.deck", "decks.loading", "game")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

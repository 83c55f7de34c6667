"""The guided first duel: a real game, with decks stacked so that each idea comes up in its turn.

Turn by turn, the newcomer can afford an ally, a Protector, armor, a weapon, and then a quest with an instant to spare.
The opponent's allies attack at once, which gives the Protector, the armor and the instant their moments.
"""

from __future__ import annotations

from typing import Final

from wowtcg.cards.pool import POOL
from wowtcg.decks.deck import Deck
from wowtcg.engine.model import decision
from wowtcg.game import Game

NEWCOMER_SEAT: Final = 0
WOUNDS: Final = 12  # on the opposing hero, so that the game ends soon after the last lesson
COPIES: Final = 4

# Each from the top down. The dearest cards are there to be placed as resources.
NEWCOMER: Final = (
    *("Your Fortune Awaits You", "Apprentice Teep", "Crazy Igvand", "Golem Skull Helm", "King Magni Bronzebeard"),
    *("Lord Grayson Shadowbreaker", "High Priestess Tyrande Whisperwind", "Lady Jaina Proudmoore", "Kor Cindervein"),
    *("Krol Blade", "Caught Off-Guard", "Latro Abiectus", "In Dreams", "Parvink", "Vanquish"),
)
OPPONENT: Final = (
    *("Kagra of the Crossroads", *["Warchief Thrall"] * 8, "Vesh'ral"),
    *("Warchief Thrall", "Kagra of the Crossroads", "Benethor Draigo", "Bala Silentblade", "Vesh'ral"),
)


def decks() -> list[Deck]:
    return [
        Deck(POOL.by_name[hero][0], tuple(POOL.by_name[name][0] for name in names * COPIES))
        for hero, names in (("Warrax", NEWCOMER), ("Gorebelly", OPPONENT))
    ]


def first_duel(seed: int) -> Game:
    """At the newcomer's first action phase, with both hands kept."""
    game = Game.stacked_duel(decks(), seed)
    game.state.hero(1).damage = WOUNDS
    while game.decision is not None and game.decision.kind == decision.MULLIGAN:
        game.choose(decision.NO)
    return game

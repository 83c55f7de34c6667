"""The words that say what a card needs from outside the game."""

import pytest

from wowtcg.cards.pool import POOL
from wowtcg.decks.deck import Deck
from wowtcg.decks.legality import problems
from wowtcg.text import language


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Through the Dark Portal", "cards from outside the game"),
        ("Hearthstone", "the next game"),
        ("Lady Katrana Prestor", "another raid"),
        ("The Reason for the Season", "the real date"),
        ("Mission: The Abyssal Shelf", "real dice"),
    ],
)
def test_a_deck_is_refused_with_the_cards_name_and_the_reason(name, reason):
    deck = Deck(POOL.by_name["Kil'zin of the Bloodscalp"][0], (POOL.by_name[name][0],))
    assert any(name in said and reason in said for said in map(language("en").say, problems(deck)))

"""Scenarios for what random positions seldom reach. Each must pass with its card and fail with the card's twin."""

import pytest
from support.probing.twins import all_cards, twins_of

from wowtcg.engine.rules import orientation
from wowtcg.raids import raid_cards


def reprint(raid, piece, card):
    """Give a boss, a place or a token in play the faces of a twin. The raid knows it by its own definition."""
    state = raid.game.state
    orientation.reprint(state, piece.card, card.back if piece.face_down else card)
    raid.refresh()


class Proofs:
    def __init__(self):
        self._claims = {}

    def of(self, key, *lacks):
        """Makes a test of a scenario that takes a card. `lacks` are twins' names, or how they begin."""
        self._claims.setdefault(key, []).extend(lacks)

        def as_test(scenario):
            def test():
                [card] = [card for card in (*all_cards(), *raid_cards()) if card.key == key]
                scenario(card)
                for lack in lacks:
                    twins = [twin for twin in twins_of(card) if twin.is_within(lack)]
                    assert twins, f"{card} has only {[twin.lack for twin in twins_of(card)]}"
                    for twin in twins:
                        with pytest.raises(AssertionError):
                            scenario(twin.card)

            return test

        return as_test

    def cover(self, twin):
        return any(twin.is_within(lack) for lack in self._claims.get(twin.original.key, ()))

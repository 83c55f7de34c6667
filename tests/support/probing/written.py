"""Scenarios for what random positions seldom reach. Each must pass with its card and fail with the card's twin."""

import pytest
from support.probing.twins import all_cards, twins_of


class Proofs:
    def __init__(self):
        self._claims = {}

    def of(self, key, *lacks):
        """Makes a test of a scenario that takes a card. `lacks` are twins' names, or how they begin."""
        self._claims.setdefault(key, []).extend(lacks)

        def as_test(scenario):
            def test():
                [card] = [card for card in all_cards() if card.key == key]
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

"""How a bot uses a side deck: it tries those cards against the opponent before the matches, and keeps what helped."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Final

from wowtcg.decks.deck import Deck
from wowtcg.lab.matchups import Duel
from wowtcg.lab.swapping import Round, Search


class SidePlan:
    """For the deck in one seat of a duel with one opponent."""

    def __init__(self, duel: Duel, opponent: int, seat: int) -> None:
        decks, bots = (duel.decks[0], duel.decks[opponent]), duel.bots
        self.duel: Final = replace(
            duel, decks=(decks[seat], decks[1 - seat]), bots=(bots[seat], bots[1 - seat]), match=False
        )
        self.opponent: Final = opponent
        self.seat: Final = seat
        self.side: Final = decks[seat].side
        self.search: Final = Search(decks[seat], Counter(decks[seat].cards + self.side), len(self.side))

    def round(self) -> Round:
        return self.search.round(self.duel, self.side)

    def settle(self) -> Deck:
        """The deck for the games after the first."""
        self.search.swap(len(self.side), at_once=len(self.side))
        return replace(self.search.deck(), side=())

"""Every printing of every card, from `printings.tsv`. It is known without loading any card's definition."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from wowtcg.cards import tsv
from wowtcg.engine.model.definition import Definition

RARITIES: Final = ("Common", "Uncommon", "Rare", "Epic", "Legendary")


class Printing(NamedTuple):
    key: str  # the set's code and the collector's number
    name: str
    rarity: str = ""
    reprint_of: str = ""

    @property
    def card(self) -> str:
        """A card goes by the key of its first printing."""
        return self.reprint_of or self.key

    @property
    def set_code(self) -> str:
        return self.key.rpartition("-")[0]


@cache
def printings() -> list[Printing]:
    """Card by card, in order of first printing."""
    return [Printing(*row) for row in tsv.rows("printings")]


@cache
def by_card() -> dict[str, list[Printing]]:
    """Each card's printings, the first one first."""
    found: dict[str, list[Printing]] = {}
    for printing in printings():
        found.setdefault(printing.card, []).append(printing)
    return found


def sets_of(card: Definition) -> set[str]:
    """The codes of the sets that printed it."""
    return {card.set_code, *[printing.set_code for printing in by_card().get(card.key, [])]}


def rarity(card: Definition) -> str:
    """That of its first printing. It is empty for a card that has none, such as a token."""
    return by_card()[card.key][0].rarity if card.key in by_card() else ""

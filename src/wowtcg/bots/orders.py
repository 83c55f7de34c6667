"""What a person tells the bots in their raid."""

from __future__ import annotations

from typing import Final

ATTACK: Final = "attack"
HOLD: Final = "hold"  # Leave it unharmed.
PROTECT: Final = "protect"  # That includes healing it.

PULL: Final = 2.0  # the points that each damage to the card counts for besides, before the raid's own scale


class TeamOrder:
    """`card` is the id of a character in play. `weight` is 1 for what was said, and less for a lead to follow."""

    def __init__(self, kind: str, card: int, weight: float = 1.0) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.weight: Final = weight

    def price(self, boss_life_price: float) -> float:
        """Of one damage to the card. It has to outbid damage to the boss."""
        return self.weight * (PULL + 2 * boss_life_price)


NO_ORDER: Final = TeamOrder("", 0)

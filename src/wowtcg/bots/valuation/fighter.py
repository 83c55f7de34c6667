"""A character in play, as a bot sizes it up."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.card import Card


class Fighter:
    def __init__(self, card: Card, side: float, is_hero: bool, atk: int, life: int) -> None:
        self.card: Final = card
        self.side: Final = side  # 1 for the team that looks, and -1 for any other
        self.is_hero: Final = is_hero
        self.atk: Final = atk
        self.life: Final = life  # its remaining health
        self.worth = 0.0  # of an ally, to its side
        self.chip = 0.0  # the share of that which goes with its health
        self.bounty = 0.0  # what else its side loses, or gains, if it dies now
        self.is_spared = False  # the raid is leaving it alone, by order or to build up
        self.ordered = 0.0  # what each damage to it counts for besides, since the raid was told to attack or protect it
        self.protects = False
        self.attacks = False  # it is the looking seat's, and can propose a combat this turn
        self.incoming = 0  # the damage that it is about to take
        self.foe: Fighter | None = None  # what it is about to fight

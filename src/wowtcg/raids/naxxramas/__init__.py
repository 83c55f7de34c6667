"""Naxxramas, by its own rulebook. `docs/raid.md` is its manual. "Item" numbers are those of `docs/rules-index.md`."""

from wowtcg.raids.naxxramas.places import BOSSES, CARDS, PLACES, QUARTERS
from wowtcg.raids.naxxramas.raid import RAID

__all__ = ["BOSSES", "CARDS", "PLACES", "QUARTERS", "RAID"]

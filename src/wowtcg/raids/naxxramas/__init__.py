"""Naxxramas: one Boss player against a party of raiders. `docs/raid.md` is its manual. "Item" numbers are those of
`docs/rules-index.md`.
"""

from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.standing import Standing, standing_of
from wowtcg.raids.naxxramas.places import BOSSES, CARDS, PLACES, QUARTERS, find_boss, find_place, place_of
from wowtcg.raids.naxxramas.printing import Place
from wowtcg.raids.naxxramas.settings import MOST_HEROIC_RAIDERS, MOST_RAIDERS, MOST_RESOURCES, party_problems
from wowtcg.raids.naxxramas.variant import RAID

__all__ = [
    "BOSSES",
    "BOSS_SEAT",
    "CARDS",
    "MOST_HEROIC_RAIDERS",
    "MOST_RAIDERS",
    "MOST_RESOURCES",
    "PLACES",
    "QUARTERS",
    "RAID",
    "Place",
    "Standing",
    "find_boss",
    "find_place",
    "party_problems",
    "place_of",
    "standing_of",
]

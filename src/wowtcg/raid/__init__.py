"""Naxxramas: one Boss player against a party of raiders. `docs/raid.md` is its manual. "Item" numbers are those of
`docs/rules-index.md`.
"""

from wowtcg.raid.places import BOSSES, CARDS, PLACES, QUARTERS, find_boss, find_place, place_of
from wowtcg.raid.printing import Place
from wowtcg.raid.progress import BOSS_SEAT
from wowtcg.raid.settings import MOST_HEROIC_RAIDERS, MOST_RAIDERS, MOST_RESOURCES, party_problems
from wowtcg.raid.standing import Standing, standing_of
from wowtcg.raid.variant import RAID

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

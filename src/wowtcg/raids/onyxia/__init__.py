"""Onyxia's Lair, by part R2 of the 2008 Raid Rules. `docs/onyxia.md` is its manual."""

from wowtcg.raids.onyxia.raid import RAID

__all__ = ["RAID"]

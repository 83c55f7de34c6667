"""Magtheridon's Lair, by part R4 of the 2008 Raid Rules. `docs/magtheridon.md` is its manual."""

from wowtcg.raids.magtheridon.raid import RAID

__all__ = ["RAID"]

"""Molten Core, by part R3 of the 2008 Raid Rules. `docs/molten-core.md` is its manual."""

from wowtcg.raids.molten_core.raid import RAID

__all__ = ["RAID"]

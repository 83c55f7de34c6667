"""Black Temple, by part R5 of the 2008 Raid Rules. `docs/black-temple.md` is its manual."""

from wowtcg.raids.black_temple.raid import RAID

__all__ = ["RAID"]

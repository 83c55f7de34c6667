"""The values that no source gives. An owner of the box can correct them here; `docs/onyxia.md` lists them."""

from typing import Final

from wowtcg.powers import MELEE

DAMAGE_TYPE: Final = MELEE  # Onyxia's, in each stage

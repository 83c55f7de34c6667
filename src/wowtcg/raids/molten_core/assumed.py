"""Values that rest on one source or none. An owner of the box can correct them here; the manual lists them."""

from typing import Final

from wowtcg.powers import FIRE, MELEE

DAMAGE_TYPE: Final = MELEE  # of each boss but the next two
GEDDON_DAMAGE_TYPE: Final = FIRE
RAGNAROS_DAMAGE_TYPE: Final = FIRE
LIVING_BOMB_IS_INSTANT: Final = True

MINION_COPIES: Final = {
    "Ancient Core Hound": 3,
    "Firelord": 3,
    "Flame Imps": 8,
    "Lava Annihilator": 4,
    "Lava Pack": 3,
    "Lava Surger": 4,
    "Molten Destroyer": 2,
    "Molten Giants": 3,
}
RAGNAROS_SINGLE: Final = "Fury of the Firelord"  # the one card that his deck has once, and not twice

# Shazzrah's card is dropped on a real table. A die stands in for that, and these are the least rolls that hit.
LANDS_ON_ONE: Final = 3
LANDS_ON_TWO: Final = 6

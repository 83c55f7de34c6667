"""The values that no source gives. An owner of the box can correct them here; `docs/black-temple.md` lists them."""

from typing import Final

ABILITY_COPIES: Final = 3
MINION_COPIES: Final = 3
TRAITOR_ABILITIES: Final = range(11, 20)  # The cards with these numbers are in the main deck.
INSTANTS: Final = ("Parasitic Shadowfiend", "Prismatic Shield")  # of cards 20 to 28
ANGER_HEALTH: Final = 10  # Essence of Anger's
TERON_TAGS: Final = ("Traitor",)
ZEREVOR_DAMAGE: Final = 3  # One source has 2, and the other 3.

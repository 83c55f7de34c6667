"""The values that no source gives. An owner of the box can correct them here; `docs/magtheridon.md` lists them."""

from typing import Final

from wowtcg.powers import MELEE

DAMAGE_TYPE: Final = MELEE  # Magtheridon's, on both of his cards
COPIES: Final = 2  # of each card in the main deck, as in Onyxia's
TOSS_ABOUT_IS_INSTANT: Final = False  # The sources disagree, and the publisher's FAQ says that it is not.

"""The places and bosses of Naxxramas, and every card of the box."""

from __future__ import annotations

from typing import Final

from wowtcg.raids.base.pile import retinue_of
from wowtcg.raids.naxxramas.abilities import ABILITIES
from wowtcg.raids.naxxramas.arachnid import ARACHNID
from wowtcg.raids.naxxramas.construct import CONSTRUCT
from wowtcg.raids.naxxramas.events import BIGGLESWORTH, EVENTS
from wowtcg.raids.naxxramas.lair import KEL_THUZAD_EVENTS, LAIR
from wowtcg.raids.naxxramas.military import MILITARY
from wowtcg.raids.naxxramas.plague import PLAGUE

# From the easiest to the hardest, as the rulebook suggests.
QUARTERS: Final = (CONSTRUCT, ARACHNID, PLAGUE, MILITARY)
PLACES: Final = (*QUARTERS, LAIR)
BOSSES: Final = tuple(boss for place in PLACES for boss in place.bosses)
TOKENS: Final = tuple(token for boss in BOSSES for token in retinue_of(boss).tokens())
CARDS: Final = (
    *[place.card for place in PLACES],
    *BOSSES,
    *TOKENS,
    *ABILITIES,
    *EVENTS,
    *KEL_THUZAD_EVENTS,
    BIGGLESWORTH,
)

PLACES_BY_NUMBER: Final = {place.card.number: place for place in PLACES}

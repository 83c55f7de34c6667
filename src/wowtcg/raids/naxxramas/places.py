"""The places and bosses of Naxxramas, and every card of the box."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids.base.pile import retinue_of
from wowtcg.raids.naxxramas.abilities import ABILITIES
from wowtcg.raids.naxxramas.arachnid import ARACHNID
from wowtcg.raids.naxxramas.construct import CONSTRUCT
from wowtcg.raids.naxxramas.events import BIGGLESWORTH, EVENTS
from wowtcg.raids.naxxramas.lair import KEL_THUZAD_EVENTS, LAIR
from wowtcg.raids.naxxramas.military import MILITARY
from wowtcg.raids.naxxramas.plague import PLAGUE
from wowtcg.raids.naxxramas.printing import Place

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
BOSSES_BY_NUMBER: Final = {boss.number: boss for boss in BOSSES}


def place_of(boss: Definition) -> Place:
    return next(place for place in PLACES if boss in place.bosses)


Spelling = Callable[[Definition], str]  # what a user might call a card


def _letters(text: str) -> str:
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def _meant(typed: str, cards: Iterable[Definition], spelling: Spelling) -> list[Definition]:
    """Those whose name holds what was typed, or whose key it is, whatever the case and the punctuation."""
    letters = _letters(typed)
    return [
        card for card in cards if letters and (letters in _letters(spelling(card)) or letters == _letters(card.key))
    ]


def find_boss(name: str, spelling: Spelling = str) -> Definition:
    """By its key, or by any part of its name that fits no other."""
    found = _meant(name, BOSSES, spelling)
    if len(found) == 1:
        return found[0]
    if found:
        raise IllegalSetUp(Message("{name} fits more than one boss: {bosses}.", name=repr(name), bosses=found))
    raise IllegalSetUp(Message("There is no boss {name}. Choose one of: {bosses}.", name=repr(name), bosses=BOSSES))


def find_place(name: str, spelling: Spelling = str) -> Place:
    found = _meant(name, [place.card for place in PLACES], spelling)
    if len(found) != 1:
        names = [place.name for place in PLACES]
        raise IllegalSetUp(Message("There is no place {name}. Choose one of: {places}.", name=repr(name), places=names))
    return PLACES_BY_NUMBER[found[0].number]

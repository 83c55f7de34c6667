"""A card in one zone. It becomes a different card, with a new id, whenever it changes zones (CR 415.9a).

Only a card in play is ever changed in place. Any other, and any that has moved on and so holds last known
information, is shared by all copies of a game and is replaced rather than changed.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from wowtcg.engine.model.definition import BLANK, SEAT, STAND_IN, Definition
from wowtcg.engine.terms import EVERYONE, MAX_SEATS, NOWHERE
from wowtcg.engine.tree.scope import NO_NOTES

CEASED: Final = -1
NO_COUNTS: Final[dict[str, int]] = {}


@mypyc_attr(acyclic=True)
class Card:
    def __init__(self, id: int, definition: Definition, kinds: int, owner: int, zone: int, known: int) -> None:
        self.id = id
        self.definition = definition  # the piece of cardboard
        self.printed = definition  # the face that shows, or what it has become a copy of
        self.kinds = kinds  # before modifiers
        self.owner = owner
        self.controller = owner
        self.default_controller = owner  # who controls it when no modifier says otherwise (CR 401.3b)
        self.zone = zone
        self.known = known  # a bit for each seat that knows which card it is
        self.became = 0  # once it has moved on: its next id, or CEASED
        self.exhausted = False
        self.face_down = False
        self.just_arrived = False  # not in its party since its controller's turn began (CR 302.2)
        self.hosting = False
        self.damage = 0
        self.host = 0
        self.wielder = 0
        self.last_atk = 0
        self.last_health = 0
        self.counters = NO_COUNTS
        self.notes = NO_NOTES  # what its own powers remember
        self.word = ""

    def copy(self) -> Card:
        twin = Card(self.id, self.definition, self.kinds, self.owner, self.zone, self.known)
        twin.printed = self.printed
        twin.controller = self.controller
        twin.default_controller = self.default_controller
        twin.became = self.became
        twin.exhausted = self.exhausted
        twin.face_down = self.face_down
        twin.just_arrived = self.just_arrived
        twin.hosting = self.hosting
        twin.damage = self.damage
        twin.host = self.host
        twin.wielder = self.wielder
        twin.last_atk = self.last_atk
        twin.last_health = self.last_health
        twin.counters = self.counters
        twin.notes = self.notes
        twin.word = self.word
        return twin

    def identity(self) -> Definition:
        """What to call it: the cardboard, or the card that it stands in for."""
        return self.printed if self.definition is STAND_IN else self.definition

    def is_known_to(self, seat: int) -> bool:
        return self.known >> seat & 1 == 1

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.definition.name or self.definition.key}>"


def _nobody() -> Card:
    card = Card(0, BLANK, 0, 0, NOWHERE, EVERYONE)
    card.became = CEASED
    return card


NO_CARDS: Final[list[Card]] = []
NOBODY: Final = _nobody()

# A player is chosen, targeted and modified as a card is, and so has a stand-in among the cards.
PLAYERS: Final = [Card(seat + 1, SEAT, SEAT.kinds, seat, NOWHERE, EVERYONE) for seat in range(MAX_SEATS)]


def ids(cards: list[Card]) -> list[int]:
    return [card.id for card in cards]

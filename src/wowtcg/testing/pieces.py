"""A physical card, followed from zone to zone."""

from __future__ import annotations

from wowtcg.engine.model.card import CEASED, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.terms import ZONE_NAMES


class Piece:
    def __init__(self, state: State, card: Card) -> None:
        self._state = state
        self._id = card.id
        self.name = card.definition.name

    @property
    def card(self) -> Card:
        card = self._state.cards[self._id]
        while card.became > 0:
            card = self._state.cards[card.became]
        return card

    @property
    def zone(self) -> str:
        """ "play", "hand", "graveyard" and so on, or "gone" for a token that has ceased to exist."""
        return "gone" if self.card.became == CEASED else ZONE_NAMES[self.card.zone]

    @property
    def atk(self) -> int:
        return now.atk(self._state, self.card)

    @property
    def health(self) -> int:
        return now.health(self._state, self.card)

    @property
    def defense(self) -> int:
        return now.defense(self._state, self.card)

    @property
    def strike_cost(self) -> int:
        return now.strike_cost(self._state, self.card)

    @property
    def damage(self) -> int:
        return self.card.damage

    @property
    def exhausted(self) -> bool:
        return self.card.exhausted

    @property
    def face_down(self) -> bool:
        return self.card.face_down

    @property
    def counters(self) -> dict[str, int]:
        return dict(self.card.counters)

    @property
    def controller(self) -> int:
        return self.card.controller

    @property
    def host(self) -> Piece | None:
        return Piece(self._state, self._state.cards[self.card.host]) if self.card.host else None

    @property
    def keywords(self) -> list[str]:
        return [keyword.name for keyword in now.keywords(self._state, self.card)]

    def has_tag(self, tag: str) -> bool:
        return now.has_tag(self._state, self.card, tag)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and self.card.id == other.card.id

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<{self.name} in {self.zone}>"

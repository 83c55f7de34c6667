"""One player's zones and standing."""

from __future__ import annotations

from wowtcg.engine.model.card import Card
from wowtcg.engine.terms import ASIDE, DECK, EVENT_DECK, EVENT_GRAVEYARD, GRAVEYARD, HAND, REMOVED
from wowtcg.engine.tree.scope import NO_IDS


class Seat:
    """The top of a deck is the end of its list."""

    def __init__(self, index: int, team: int) -> None:
        self.index = index
        self.team = team
        self.hero = 0
        self.deck: list[Card] = []
        self.hand: list[Card] = []
        self.graveyard: list[Card] = []
        self.removed: list[Card] = []
        self.aside: list[Card] = []
        self.event_deck: list[Card] = []
        self.event_graveyard: list[Card] = []
        self.party: list[Card] = []  # all that it controls in play, but for its resources
        self.resources: list[Card] = []
        self.placed = 0  # resources placed this turn
        self.turns = 0  # begun since the deal
        self.attackers = NO_IDS  # those of its last turn
        self.harmed_with = NO_IDS  # the cards in play that its hero has been dealt damage with
        self.turns_to_skip = 0
        self.turns_owed = 0  # extra turns that follow its next one
        self.deck_face_up = False
        self.fallen = False  # its hero was destroyed, or it conceded
        self.decked = False
        self.out = False
        self.relies_on_raised_limit = False  # within the limits of uniqueness only thanks to a modifier
        self.has_no_response = False  # a cache: see `caches`
        self.pays_by_hand = False
        self.orders_by_hand = False
        self.always_stops = False  # is asked at every priority, even with nothing to do but pass

    def pile(self, zone: int) -> list[Card]:
        if zone == DECK:
            return self.deck
        if zone == HAND:
            return self.hand
        if zone == GRAVEYARD:
            return self.graveyard
        if zone == REMOVED:
            return self.removed
        if zone == ASIDE:
            return self.aside
        if zone == EVENT_DECK:
            return self.event_deck
        assert zone == EVENT_GRAVEYARD
        return self.event_graveyard

    def copy(self, cards: list[Card]) -> Seat:
        """A copy with cards in play of its own, which it also enters in the copied game's `cards`."""
        twin = Seat(self.index, self.team)
        twin.hero = self.hero
        twin.deck += self.deck
        twin.hand += self.hand
        twin.graveyard += self.graveyard
        twin.removed += self.removed
        twin.aside += self.aside
        twin.event_deck += self.event_deck
        twin.event_graveyard += self.event_graveyard
        twin.party = _copy_row(self.party, cards)
        twin.resources = _copy_row(self.resources, cards)
        twin.placed = self.placed
        twin.turns = self.turns
        twin.attackers = self.attackers
        twin.harmed_with = self.harmed_with
        twin.turns_to_skip = self.turns_to_skip
        twin.turns_owed = self.turns_owed
        twin.deck_face_up = self.deck_face_up
        twin.fallen = self.fallen
        twin.decked = self.decked
        twin.out = self.out
        twin.relies_on_raised_limit = self.relies_on_raised_limit
        twin.pays_by_hand = self.pays_by_hand
        twin.orders_by_hand = self.orders_by_hand
        twin.always_stops = self.always_stops
        return twin


def _copy_row(row: list[Card], cards: list[Card]) -> list[Card]:
    copies = [card.copy() for card in row]
    for card in copies:
        cards[card.id] = card
    return copies

"""The Minion deck (R504.1), and the words of the cards that draw on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.terms import ALLY as ALLY_TYPE
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import ALLY, DECK, GRAVEYARD, HAND, REMOVED_ZONE, diverted, has
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffEffect, OneOffSelector, OneOffTrait
from wowtcg.raids.base import decks
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.spec import SideDeck
from wowtcg.raids.black_temple import assumed
from wowtcg.raids.black_temple.printing import boxed

MINIONS: Final = tuple(boxed(number) for number in range(29, 43))
MINION_DECK: Final = SideDeck("minions", Message("Minion deck"), MINIONS * assumed.MINION_COPIES)


def minions_among(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.definition in MINIONS]


@dataclass(frozen=True, eq=False)
class Minion(OneOffTrait):
    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.definition in MINIONS

    def wording(self) -> Message:
        return Message("from the Minion deck")


@dataclass(frozen=True, eq=False)
class MinionGraveyard(OneOffSelector):
    def select(self, game: State, scope: Scope) -> list[Card]:
        return minions_among(game.seats[BOSS_SEAT].event_graveyard)

    def card_kinds(self) -> int:
        return ALLY_TYPE

    def wording(self) -> Message:
        return Message("the cards in the Minion graveyard")


@dataclass(frozen=True, eq=False)
class TwoMinions(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        source = game.cards[scope.source]
        arrivals: list[Card] = []
        for _ in range(2):
            card = decks.top_of(game, MINION_DECK)
            if card is not NOBODY:
                zones.put_into_play(game, card, BOSS_SEAT, source, arrivals=arrivals)
        zones.announce_arrivals(game, arrivals, source)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("The next two Minions of the deck enter play as allies.")


@dataclass(frozen=True, eq=False)
class MinionAsResource(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        decks.add_resource(game, MINION_DECK)

    def outcome(self) -> Outcome:
        return Outcome.GAIN

    def wording(self) -> Message:
        return Message("The Minion deck gives the Boss player one more face-down resource, which is ready.")


# R504.1a.
ONLY_DESTROYED: Final = has(ALLY & having(Minion()), diverted(GRAVEYARD, bound_for=HAND | DECK | REMOVED_ZONE))

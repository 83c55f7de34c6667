"""What happens between one boss's death and the next one's arrival (R502).

How far it has come is read from the cards alone, so an effect that empties the chain can't strand the raid.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import CEASED, NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.announcing import add_link
from wowtcg.engine.rules.dealing import OPENING_HAND
from wowtcg.engine.rules.drawing import deal_cards
from wowtcg.engine.rules.steps import action
from wowtcg.engine.terms import CHAIN, EVERYONE, GRAVEYARD, REMOVED
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import TRIGGER, Scope
from wowtcg.message import Message
from wowtcg.powers import CANT_BE_INTERRUPTED, EFFECT, has
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffEffect, OneOffTrait
from wowtcg.raids.base import bosses, decks, event_step
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.black_temple.bosses import BETRAYER, BOSSES, RANKS, last_met
from wowtcg.raids.black_temple.events import EVENT_DECK, EVENTS
from wowtcg.raids.black_temple.minions import minions_among

ARRIVED: Final = "black-temple.arrival"  # The word of an announcement. card: the boss


def events_among(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.definition in EVENTS]


def bring(game: State, boss: Definition) -> Card:
    """R502.2b and c."""
    card = bosses.bring(game, boss)
    for _ in range(RANKS[boss].events):
        decks.add_resource(game, EVENT_DECK)
    return card


def _next_boss(game: State) -> Definition:
    return BOSSES[BOSSES.index(last_met(game)) + 1]


def _deal_a_new_hand(game: State) -> None:
    """R503.3a."""
    zones.move_all(game, game.seats[BOSS_SEAT].hand.copy(), GRAVEYARD, NOBODY, zones.BY_GAME)
    for _ in range(OPENING_HAND):
        decks.refill_main_deck(game)
        deal_cards(game, BOSS_SEAT, 1)


@dataclass(frozen=True, eq=False)
class Arrive(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        """R502.2."""
        boss = bring(game, _next_boss(game))
        emit(game, topics.ANNOUNCED, boss, word=ARRIVED)
        arrivals: list[Card] = []
        for minion in minions_among(game.seats[BOSS_SEAT].removed):
            zones.put_into_play(game, minion, BOSS_SEAT, boss, arrivals=arrivals)
        zones.announce_arrivals(game, arrivals, boss)
        if boss.definition is BETRAYER:
            _deal_a_new_hand(game)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("This boss enters play, along with the Minions that were resources.")


ARRIVAL: Final = action(Arrive())


@dataclass(frozen=True, eq=False)
class Arriving(OneOffTrait):
    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        link = game.link(card)
        return link is not None and link.action is ARRIVAL

    def wording(self) -> Message:
        return Message("bringing the next boss")


NEVER_INTERRUPTED: Final = has(EFFECT & having(Arriving()), CANT_BE_INTERRUPTED)


def begin(game: State) -> None:
    """R502.1b."""
    zones.move_all(game, events_among(game.seats[BOSS_SEAT].party), GRAVEYARD, NOBODY, zones.BY_GAME)


def _is_under_way(game: State, link: Scope) -> bool:
    source = game.cards[link.source]
    return link.action is ARRIVAL or (source.zone == CHAIN and source.definition in EVENTS)


def go_on(game: State) -> None:
    """Each wave of checks comes here while no boss is in play. A step waits for the one before it to resolve."""
    game.needs_loss_check = True
    if any(_is_under_way(game, link) for link in game.chain):
        return
    resources = game.seats[BOSS_SEAT].resources
    events = events_among(resources)
    if events:
        event_step.reveal(game, events[0])  # R502.1c
    else:
        for minion in minions_among(resources):  # R502.1d
            minion.printed, minion.known = minion.definition, EVERYONE
            zones.relocate(game, minion, REMOVED)
        # The link shows the boss that it will bring.
        herald = zones.stand_in(game, _next_boss(game), 0, BOSS_SEAT)
        herald.became = CEASED
        add_link(game, Scope(BOSS_SEAT, herald.id, TRIGGER, ARRIVAL))
    game.reopen()

"""Playing a card or completing a quest as part of an effect, whenever that is (CR 402.2, 707)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import payments
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules import announcing, zones
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.picking import affected, can_target
from wowtcg.engine.rules.pricing import other_costs
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.cost_choice import NO_COST, PRINTED_COST
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import CARD, REWARD, Scope
from wowtcg.powers.groups import Group, Trait, having

__all__ = ["able_to_target", "complete_now", "play_now"]


def _could_target(game: State, seat: int, card: Card, host: Card) -> bool:
    action = card.printed.action
    link = Scope(seat, card.id, CARD, action)
    return (
        len(action.targets) > 0
        and action.targets[0].pick.among.matches(game, link, host)
        and can_target(game, link, host)
    )


@dataclass(frozen=True, eq=False)
class AbleToTarget(Trait):
    cards: Selector

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(_could_target(game, scope.you, card, host) for host in affected(game, scope, self.cards))


@dataclass(frozen=True, eq=False)
class PlayNow(Effect):
    """The card goes on the chain above the link that is resolving, and waits there until that has finished."""

    what: Selector
    free: bool
    as_copy: bool
    aimed_at: Selector | None

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        seat = scope.you
        if not card.kinds or card.kinds & (terms.QUEST | terms.LOCATION) or card.zone & (terms.PLAY | terms.CHAIN):
            return False
        if game.hero(seat).became or ruled(game, topics.CANT_PLAY, PLAYERS[seat], card):
            return False
        if not (self.as_copy or zones.can_move(game, card, terms.CHAIN)):
            return False
        cost = NO_COST if self.free else PRINTED_COST
        return not announcing.obstacle(game, seat, card, CARD, card.printed.action, cost, funds(game, seat))

    def possible(self, game: State, scope: Scope) -> bool:
        return any(self.allows(game, scope, card) for card in affected(game, scope, self.what))

    def perform(self, game: State, scope: Scope) -> None:
        cards = [card for card in affected(game, scope, self.what) if self.allows(game, scope, card)]
        if not cards:
            scope.done = False
            return
        if self.as_copy:
            played = zones.stand_in(game, cards[0].printed, cards[0].kinds, scope.you)
        else:
            played = zones.put_on_chain(game, cards[0], scope.you)
        action = played.printed.action
        link = Scope(scope.you, played.id, CARD, action)
        link.cost_choice = NO_COST if self.free else PRINTED_COST
        announcing.add_link(game, link)
        for host in [] if self.aimed_at is None else affected(game, scope, self.aimed_at)[:1]:
            link.note(action.targets[0].pick.name, [host.id])
            game.frames[-1].stage = announcing.TARGETS + 1

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def _reward(game: State, seat: int, quest: Card) -> Action | None:
    """The first that could be added to the chain, were it not for its cost."""
    if ruled(game, topics.CANT_COMPLETE, PLAYERS[seat], quest):
        return None
    for power in payments(game, quest):
        action = power.payment.action
        link = Scope(seat, quest.id, REWARD, action)
        is_allowed = action.condition is None or action.condition.holds(game, link)
        if power.payment.reward and is_allowed and announcing.has_choices(game, link, action):
            return action
    return None


@dataclass(frozen=True, eq=False)
class CompleteNow(Effect):
    what: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for quest in affected(game, scope, self.what)[:1]:
            action = _reward(game, scope.you, quest)
            if action is not None:
                link = Scope(scope.you, quest.id, REWARD, action)
                link.cost_choice = NO_COST
                announcing.add_link(game, link)
                adding = game.frames[-1]
                adding.stage = announcing.CHOOSE_MODES  # X is 0 (CR 707.1b).
                adding.count = len(other_costs(game, link, action))

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def play_now(what: Selector, *, free: bool = True, as_copy: bool = False, aimed_at: Selector | None = None) -> Effect:
    """Play this card at once, or a copy of it, from wherever it is. Unless `free`, you pay its cost.

    With `aimed_at`, that is its first target, and the card must be `able_to_target` it.
    """
    return PlayNow(what, free, as_copy, aimed_at)


def complete_now(quest: Selector) -> Effect:
    """Complete this quest at once, without paying its cost."""
    return CompleteNow(quest)


def able_to_target(cards: Selector) -> Group:
    """That could have one of these as its first target, were you to play it."""
    return having(AbleToTarget(cards))

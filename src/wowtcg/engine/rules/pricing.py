"""What a link costs, after every modifier (CR 707.1e, 403.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.modifiers.in_force import Active, applies, modified, ruled, spend
from wowtcg.engine.rules.orientation import exhaust_cost
from wowtcg.engine.terms import RESOURCE
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.cost_choice import PRINTED_COST
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import ImposedCost
from wowtcg.engine.tree.scope import CARD, GRANTOR, POWER, REWARD, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def _cost_topic(sort: str) -> int:
    return topics.PLAY_COST if sort == CARD else topics.POWER_COST if sort == POWER else topics.QUEST_COST


def price(game: State, scope: Scope, action: Action) -> int:
    """The resources to pay."""
    total = action.resources + (scope.x if action.x_resources else 0) if scope.cost_choice is PRINTED_COST else 0
    if action.surcharge is not None:
        total += action.surcharge.value(game, scope)
    if game.index[topics.TARGET_COST] and scope.sort == CARD:
        total += surcharge(game, action.targets_chosen(scope), game.cards[scope.source])
    if game.survey.has_cost_modifiers:
        outer = game.being_priced
        game.being_priced = scope
        total = modified(game, _cost_topic(scope.sort), PLAYERS[scope.you], total, game.cards[scope.source])
        game.being_priced = outer
    if action.discount is not None:
        total -= action.discount.value(game, scope)
    return max(0, total) + (exhaust_cost(game, game.cards[scope.source]) if action.activate else 0)


def surcharge(game: State, targets: list[int], card: Card) -> int:
    """A modifier charges once, however many of its subjects are targeted."""
    total = 0
    for active in game.index[topics.TARGET_COST]:
        if any(applies(game, active, game.cards[target], card) for target in targets):
            total += active.size(game)
    return total


def funds_for(game: State, source: Card, action: Action, available: int) -> int:
    """A card that exhausts to activate can't also exhaust to pay."""
    if action.activate and (source.kinds & RESOURCE or ruled(game, topics.PAYS_AS_RESOURCE, source, NOBODY)):
        return available - 1
    return available


def is_plainly_too_expensive(game: State, action: Action, sort: str, available: int) -> bool:
    """Most of what a player holds is ruled out by this alone, without the expense of a scope."""
    if action.resources <= available or action.discount is not None or game.index[topics.PAYS_FOR]:
        return False
    return not (game.survey.has_cost_modifiers and caches.may_be_watched(game, _cost_topic(sort)))


def spend_discounts(game: State, scope: Scope) -> None:
    """End the "next time" modifiers that this link has had the good of."""
    player = PLAYERS[scope.you]
    game.being_priced = scope
    spend(game, _cost_topic(scope.sort), player, game.cards[scope.source])
    game.being_priced = None
    if scope.cost_choice.free:
        spend(game, topics.MAY_PLAY_FREE, player, game.cards[scope.source])


def imposed_costs(game: State, topic: int, seat: int, card: Card) -> list[Active]:
    return [active for active in game.index[topic] if applies(game, active, PLAYERS[seat], card)]


def cost_of(active: Active, scope: Scope) -> Effect:
    """What the modifier makes a player pay, with the scope made ready to pay it."""
    imposed = active.modifier
    assert isinstance(imposed, ImposedCost)
    scope.note(GRANTOR, [active.scope.source])
    return imposed.cost


def other_costs(game: State, scope: Scope, action: Action) -> list[Effect]:
    """What is paid besides resources, part by part."""
    choice = scope.cost_choice
    if choice is PRINTED_COST and not game.index[topics.EXTRA_COST]:
        return action.cost_parts
    costs: list[Effect] = []
    if choice.alternate:
        costs.append(action.alternates[choice.alternate - 1])
    elif choice.imposed:
        costs += [
            cost_of(imposed, scope) for imposed in game.index[topics.ALTERNATE_COST] if imposed.key == choice.imposed
        ]
    if action.cost is not None:
        costs.append(action.cost)
    if scope.sort == REWARD and game.index[topics.EXTRA_COST]:
        costs += [
            cost_of(imposed, scope)
            for imposed in imposed_costs(game, topics.EXTRA_COST, scope.you, game.cards[scope.source])
        ]
    return [part for cost in costs for part in cost.parts()]

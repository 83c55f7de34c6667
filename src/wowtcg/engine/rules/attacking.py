"""Who may attack whom (CR 600, 601), and proposing a combat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card, ids
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.modifiers.characteristics import has_keyword, kinds
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import applies, modified, reaches, ruled, watching
from wowtcg.engine.rules import announcing
from wowtcg.engine.rules.claims import EXHAUSTING, Claim, are_possible_together, can_all_be_met, claims_of
from wowtcg.engine.rules.orientation import can_exhaust
from wowtcg.engine.rules.paying import funds, pay, spendable
from wowtcg.engine.rules.pricing import cost_of
from wowtcg.engine.terms import ALLY, CHARACTER, ELUSIVE, FEROCITY, HERO, IMMUNE
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import ImposedCost
from wowtcg.engine.tree.scope import PROPOSAL, RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def attack_obstacle(game: State, card: Card) -> str:
    """Why the card can't attack, whoever the defender (CR 601.2a)."""
    types = kinds(game, card)
    if not types & (HERO | ALLY) or card.printed.totem or card.printed.mount:
        return announcing.FORBIDDEN
    if not can_exhaust(game, card):
        return announcing.EXHAUSTED
    if card.just_arrived and types & ALLY and not has_keyword(game, card, FEROCITY):
        return announcing.JUST_ARRIVED
    if ruled(game, topics.CANT_ATTACK, card, NOBODY) or has_keyword(game, card, IMMUNE):
        return announcing.FORBIDDEN
    return announcing.NONE


def is_open_to(game: State, attacker: Card, defender: Card, sabotage: bool) -> bool:
    """CR 601.2b. An attack on a friendly card that is no character runs as a sabotage does."""
    is_character = kinds(game, defender) & CHARACTER != 0 and not defender.printed.mount
    if not game.opposed(attacker.controller, defender.controller):
        if attacker is defender or sabotage == is_character or not ruled(game, topics.MAY_ASSAIL, attacker, defender):
            return False
    elif not (ruled(game, topics.MAY_SABOTAGE, attacker, defender) if sabotage else is_character):
        return False
    hidden = IMMUNE if ruled(game, topics.SEES_ELUSIVE, attacker, NOBODY) else ELUSIVE | IMMUNE
    return (
        not has_keyword(game, defender, hidden)
        and not ruled(game, topics.CANT_BE_ATTACKED, defender, attacker)
        and not ruled(game, topics.CANT_ATTACK_IT, attacker, defender)
        and reaches(game, attacker, defender)
    )


def attack_cost(game: State, attacker: Card, defender: Card) -> int:
    return modified(game, topics.ATTACK_COST, attacker, 0, defender)


def _other_costs(game: State, scope: Scope, defender: Card) -> list[Effect]:
    """What the scope's source must pay to attack, besides resources."""
    attacker = game.cards[scope.source]
    return [
        cost_of(active, scope)
        for active in watching(game, topics.ATTACK_COST)
        if isinstance(active.modifier, ImposedCost) and applies(game, active, attacker, defender)
    ]


def _can_afford(game: State, attacker: Card, defender: Card, available: int) -> bool:
    scope = Scope(attacker.controller, attacker.id, RULE, None)
    owed = attack_cost(game, attacker, defender)
    costs = _other_costs(game, scope, defender)
    if owed > available or not costs:
        return owed <= available
    # The resources that it owes can't also be exhausted for the rest.
    money = Claim(EXHAUSTING, owed, ids(spendable(game, scope.you)))
    return are_possible_together(game, scope, costs) and can_all_be_met([money, *claims_of(game, scope, costs)])


def defenders(game: State, attacker: Card) -> list[Option]:
    """Every legal proposal for the attacker, before its cost."""
    options: list[Option] = []
    assailants = len(watching(game, topics.MAY_ASSAIL)) > 0
    saboteurs = assailants or len(watching(game, topics.MAY_SABOTAGE)) > 0
    for seat in game.seats:
        if not seat.out and (assailants or game.opposed(seat.index, attacker.controller)):
            for card in seat.party + seat.resources if game.index[topics.KINDS] else seat.party:
                if is_open_to(game, attacker, card, False):
                    options.append(Option(decision.PICK, card.id))
            if saboteurs:
                for card in [*seat.party, *seat.resources, PLAYERS[seat.index]]:
                    if is_open_to(game, attacker, card, True):
                        options.append(Option(decision.SABOTAGE, card.id))
    if not watching(game, topics.ATTACKS_ONLY):
        return options
    demanded = [option for option in options if ruled(game, topics.ATTACKS_ONLY, attacker, game.cards[option.card])]
    return demanded or options  # CR 601.2c


def affordable_defenders(game: State, attacker: Card, available: int) -> list[Option]:
    options = defenders(game, attacker)
    if not watching(game, topics.ATTACK_COST):
        return options
    return [option for option in options if _can_afford(game, attacker, game.cards[option.card], available)]


def has_defender(game: State, attacker: Card, available: int) -> bool:
    if not watching(game, topics.ATTACK_COST):
        for seat in game.seats:
            hero = game.cards[seat.hero]
            if not hero.became and is_open_to(game, attacker, hero, False):
                return True
    return len(affordable_defenders(game, attacker, available)) > 0


def is_bound_to_attack(game: State, attacker: Card) -> bool:
    """CR 600.2. Nobody is made to pay an attack cost (600.3)."""
    if not ruled(game, topics.MUST_ATTACK, attacker, NOBODY):
        return False
    scope = Scope(attacker.controller, attacker.id, RULE, None)
    options = affordable_defenders(game, attacker, 0)
    return any(not _other_costs(game, scope, game.cards[option.card]) for option in options)


class Proposing(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        options = affordable_defenders(game, game.cards[scope.source], funds(game, scope.you))
        if ruled(game, topics.ATTACKS_AT_RANDOM, game.cards[scope.source], NOBODY):
            options = [options[game.dice.below(len(options))]]
        game.ask(frame, Decision(scope.you, decision.DEFENDER, options, scope.source))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        attacker = game.cards[frame.scope.source]
        defender = game.cards[option.card]
        game.attacker = attacker.id
        game.defender = defender.id
        game.sabotage = option.verb == decision.SABOTAGE
        link = Scope(attacker.controller, attacker.id, PROPOSAL, None)
        game.chain.append(link)
        game.passes = 0
        emit(game, topics.PROPOSED, attacker, defender, 0, option.verb)
        if watching(game, topics.ATTACK_COST):
            payer = Scope(link.you, attacker.id, RULE, None)
            for cost in _other_costs(game, payer, defender):
                game.push(cost, payer)
            pay(game, link, link.you, attack_cost(game, attacker, defender))


PROPOSING: Final = Proposing()

"""Striking with weapons (CR 303.2, 406.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.characteristics import has_keyword, has_tag, kinds, strike_cost
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules.orientation import can_exhaust, exhaust, exhaust_cost
from wowtcg.engine.rules.paying import funds, pay
from wowtcg.engine.rules.pricing import cost_of, imposed_costs
from wowtcg.engine.terms import (
    DUAL_WIELD,
    HERO,
    INFINITE_WIELD,
    RANGED_DUAL_WIELD,
    SEXTUPLE_WIELD,
    TWO_HANDED_DUAL_WIELD,
    WEAPON,
)
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def offer_strike(game: State, wielder: Card) -> None:
    forbidden = in_force.ruled(game, topics.CANT_STRIKE, PLAYERS[wielder.controller], NOBODY)
    if not forbidden and (wielder.kinds & HERO or in_force.watching(game, topics.MAY_WIELD)):
        game.push(STRIKING, Scope(wielder.controller, wielder.id, RULE, None))


def _may_join(game: State, seat: int, struck: list[int], weapon: Card) -> bool:
    """Whether the weapon may strike along with those already struck with. Uniqueness has counted the hands."""
    hero = game.hero(seat)
    first = game.cards[struck[0]]
    if has_tag(game, first, "Melee") and has_tag(game, weapon, "Melee"):
        if has_keyword(game, hero, INFINITE_WIELD) and not any(
            has_tag(game, game.cards[held], "Two-Handed") for held in [*struck, weapon.id]
        ):
            return True
        return has_keyword(game, hero, SEXTUPLE_WIELD) or (
            len(struck) == 1 and has_keyword(game, hero, DUAL_WIELD | TWO_HANDED_DUAL_WIELD)
        )
    both_ranged = has_tag(game, first, "Ranged") and has_tag(game, weapon, "Ranged")
    return both_ranged and len(struck) == 1 and has_keyword(game, hero, RANGED_DUAL_WIELD)


def _price(game: State, weapon: Card) -> int:
    return strike_cost(game, weapon) + exhaust_cost(game, weapon)


class Striking(Effect):
    """The scope's source is the wielder, and `picked` the weapons so far."""

    def resume(self, game: State, frame: Frame) -> None:
        seat = frame.scope.you
        wielder = game.cards[frame.scope.source]
        weapons = [
            card
            for card in game.seats[seat].party
            if kinds(game, card) & WEAPON
            and can_exhaust(game, card)
            and not in_force.ruled(game, topics.CANT_STRIKE, PLAYERS[seat], card)
            and (wielder.kinds & HERO or in_force.ruled(game, topics.MAY_WIELD, wielder, card))
            and (not frame.picked or _may_join(game, seat, frame.picked, card))
        ]
        options = [Option(decision.PICK, card.id) for card in weapons if _price(game, card) <= funds(game, seat)]
        for card in weapons:
            for imposed in imposed_costs(game, topics.ALTERNATE_STRIKE, seat, card):
                trial = frame.scope.copy()
                if cost_of(imposed, trial).possible(game, trial) and exhaust_cost(game, card) <= funds(game, seat):
                    options.append(Option(decision.APPLY, card.id, imposed.key, "", imposed.modifier))
        options.append(FINISHED)
        game.ask(frame, Decision(seat, decision.STRIKE, options, wielder.id))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if not option.card:
            game.finish(frame)
            return
        weapon = game.cards[option.card]
        cost = _price(game, weapon) if option.verb == decision.PICK else exhaust_cost(game, weapon)
        in_force.spend(game, topics.STRIKE_COST, weapon, NOBODY)
        frame.picked = [*frame.picked, weapon.id]
        game.weapons = [*game.weapons, weapon.id]
        weapon.wielder = frame.scope.source
        exhaust(game, weapon)
        emit(game, topics.STRUCK, weapon, game.cards[frame.scope.source])
        pay(game, frame.scope, frame.scope.you, cost)
        for imposed in game.index[topics.ALTERNATE_STRIKE]:
            if imposed.key == option.number:
                cost_of(imposed, frame.scope).perform(game, frame.scope)


STRIKING: Final = Striking()

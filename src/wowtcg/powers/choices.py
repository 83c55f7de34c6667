"""Targets and other choices. Write one where it is first used, and `TARGET` or `CHOSEN` for it afterwards.

A link's second target needs `slot=2`, and is then `TARGET_2`; likewise a second choice that must outlive the first.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules.picking import Pick, Picking, Together
from wowtcg.engine.tree.nodes import Amount, Effect, Fixed, Selector
from wowtcg.engine.tree.scope import Scope
from wowtcg.powers.amounts import ALL, Aspect, Number, Stat, amount, aspects, read
from wowtcg.powers.groups import Group, as_targets

__all__ = ["DIFFERENT_NAMES", "DIFFERENT_TYPES", "ONE_PLAYERS", "choose", "combined_cost", "first", "target"]


@dataclass(frozen=True, eq=False)
class DifferentNames(Together):
    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return all(other.printed.name != card.printed.name for other in picked)


@dataclass(frozen=True, eq=False)
class DifferentTypes(Together):
    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return all(aspects(game, Aspect.TYPES, other) != aspects(game, Aspect.TYPES, card) for other in picked)


@dataclass(frozen=True, eq=False)
class OnePlayers(Together):
    """In one party, or one graveyard."""

    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return not picked or picked[0].controller == card.controller


@dataclass(frozen=True, eq=False)
class CombinedCost(Together):
    most: Amount

    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return sum([read(game, Stat.COST, one) for one in [*picked, card]]) <= self.most.value(game, scope)


@dataclass(frozen=True, eq=False)
class Room(Together):
    """No character gets more shares than it has damage to lose or, unless `healing`, than are fatal to it."""

    healing: bool

    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return picked.count(card) < (card.damage if self.healing else health(game, card) - card.damage)


DIFFERENT_NAMES: Final = DifferentNames()
"""For `together=`: no two of the cards share a name."""
DIFFERENT_TYPES: Final = DifferentTypes()
"""For `together=`: the cards all differ in type (CR 300.1c)."""
ONE_PLAYERS: Final = OnePlayers()
"""For `together=`: all the cards are in one party, or one graveyard."""


def combined_cost(at_most: Number) -> Together:
    """For `together=`: the cards' costs add up to no more than this."""
    return CombinedCost(amount(at_most))


def choose(
    among: Selector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    slot: int = 1,
    by: Selector | None = None,
    random: bool = False,
    together: Together | None = None,
    ordered: bool = False,
    for_cost: bool = False,
) -> Pick:
    """Chosen just before the effect that it is written in. With too few to choose from, as many as there are.

    `up_to=ALL` is "any number of". With `ordered`, the order is asked for even if all must be chosen. A choice
    `for_cost` leaves `CHOSEN` alone, as it must in a cost that a keyword or a modifier adds to some other card.
    """
    most = amount(count if up_to is None else up_to)
    least = most if up_to is None else Fixed(0)
    name = "chosen_for_cost" if for_cost else _slot("chosen", slot)
    return Pick(name, among, least, most, False, by, random, False, together, ordered)


def target(
    among: Selector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    slot: int = 1,
    by: Selector | None = None,
    random: bool = False,
    together: Together | None = None,
) -> Pick:
    """Chosen as the link is added, and rechecked as it resolves."""
    among = as_targets(among) if isinstance(among, Group) else among
    pick = choose(among, count, up_to=up_to, by=by, random=random, together=together)
    return replace(pick, name=_slot("target", slot), targeted=True)


def _slot(name: str, slot: int) -> str:
    return name if slot == 1 else f"{name}{slot}"


def first(pick: Pick) -> Effect:
    """A choice as a sentence of its own."""
    return Picking(pick)


def divided(total: Number, pick: Pick) -> Pick:
    """Shares out `total` among any number of what the pick describes, at least 1 each (CR 707.1d).

    A total of `ALL` is "any amount".
    """
    shares = amount(total)
    return replace(pick, least=Fixed(0) if shares is ALL else shares, most=shares, divided=True)

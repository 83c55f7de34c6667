"""Dealing, putting and healing damage."""

from __future__ import annotations

from dataclasses import dataclass, replace

from wowtcg.engine import terms
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.modifiers.in_force import measure
from wowtcg.engine.rules import damage
from wowtcg.engine.rules.picking import Pick, affected
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.nodes import Amount, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Packet, Scope
from wowtcg.powers.amounts import ALL, DAMAGE_PUT, DAMAGE_REMOVED, Number, Share, amount
from wowtcg.powers.choices import Room, divided
from wowtcg.powers.references import IT
from wowtcg.powers.sweeping import exposed
from wowtcg.powers.symbols import DamageType, bits
from wowtcg.powers.traits import meant_types

__all__ = [
    "at_once",
    "deal",
    "deal_divided",
    "heal",
    "heal_divided",
    "put_damage",
    "put_damage_divided",
    "remove_damage",
    "smash",
    "switch_damage",
]


def _packets(game: State, scope: Scope, size: Amount, to: list[Card], by: Selector | None, types: int) -> list[Packet]:
    """With no dealer named, a character's own power means itself, and any other card's means your hero."""
    source = game.cards[scope.source]
    if by is not None:
        dealers = by.select(game, scope)
    else:
        dealers = [source if source.identity().kinds & (terms.HERO | terms.ALLY) else game.hero(scope.you)]
    packets: list[Packet] = []
    reached: list[int] = []
    for card in to:
        if card.id not in reached:
            reached.append(card.id)
            for dealer in [card] if by is IT else dealers:
                packets.append(Packet(dealer.id, card.id, measure(game, scope, size, card), types, [source.id]))
    return packets


@dataclass(frozen=True, eq=False)
class Deal(Effect):
    amount: Amount
    types: int
    to: Selector
    by: Selector | None = None
    unpreventable: bool = False
    as_combat: bool = False
    smashing: bool = False

    def packets(self, game: State, scope: Scope) -> list[Packet]:
        packets = _packets(
            game, scope, self.amount, exposed(game, scope, self.to), self.by, meant_types(game, scope, self.types)
        )
        for packet in packets:
            packet.preventable = not self.unpreventable
            packet.combat = self.as_combat
            if self.smashing:
                packet.applied = [damage.SMASHING]
        return packets

    def perform(self, game: State, scope: Scope) -> None:
        damage.send(game, scope, self.packets(game, scope))

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE


@dataclass(frozen=True, eq=False)
class AtOnce(Effect):
    """The packets of several `deal`s are one event, so a "next time" modifier applies to them all (CR 716.1c)."""

    blows: tuple[Effect, ...]

    def perform(self, game: State, scope: Scope) -> None:
        blows = [blow for blow in self.blows if isinstance(blow, Deal)]
        damage.send(game, scope, [packet for blow in blows for packet in blow.packets(game, scope)])

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Heal(Effect):
    amount: Amount
    cards: Selector
    by: Selector | None = None

    def perform(self, game: State, scope: Scope) -> None:
        damage.send(
            game, scope, _packets(game, scope, self.amount, affected(game, scope, self.cards), self.by, 0), True
        )

    def outcome(self) -> Outcome:
        return Outcome.AID


@dataclass(frozen=True, eq=False)
class PutDamage(Effect):
    """Neither dealt nor healed, and so neither replaced nor prevented (CR 405.3)."""

    amount: Amount
    cards: Selector
    removing: bool = False

    def perform(self, game: State, scope: Scope) -> None:
        total = 0
        cards = affected(game, scope, self.cards) if self.removing else exposed(game, scope, self.cards)
        for card in dict.fromkeys(cards):
            size = max(0, measure(game, scope, self.amount, card))
            change = abs(damage.put_damage(game, card, -size if self.removing else size))
            total += change
            if change != size and not self.removing:
                scope.done = False
        scope.note(DAMAGE_REMOVED.name if self.removing else DAMAGE_PUT.name, [total])

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if self.removing and self.amount is ALL:  # CR 403.4
            return True
        room = card.damage if self.removing else health(game, card) - card.damage
        return measure(game, scope, self.amount, card) <= room

    def possible(self, game: State, scope: Scope) -> bool:
        cards = affected(game, scope, self.cards)
        return len(cards) > 0 and all(self.allows(game, scope, card) for card in cards)

    def outcome(self) -> Outcome:
        return Outcome.AID if self.removing else Outcome.DAMAGE


@dataclass(frozen=True, eq=False)
class SwitchDamage(Effect):
    one: Selector
    other: Selector

    def perform(self, game: State, scope: Scope) -> None:
        pair = affected(game, scope, self.one) + affected(game, scope, self.other)
        if len(pair) == 2:
            difference = pair[1].damage - pair[0].damage
            damage.put_damage(game, pair[0], difference)
            damage.put_damage(game, pair[1], -difference)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


def deal(
    size: Number,
    types: DamageType,
    to: Selector,
    *,
    by: Selector | None = None,
    unpreventable: bool = False,
    as_combat: bool = False,
) -> Effect:
    """Deal damage of this type. `IT`, within the amount or as the dealer, is each character that takes it."""
    return Deal(amount(size), bits(types, DamageType), to, by, unpreventable, as_combat)


def smash(size: Number, types: DamageType, to: Selector, *, by: Selector | None = None) -> Effect:
    """Deal damage to an ally, and what is beyond fatal to its controller's hero instead (CR 405.8)."""
    return Deal(amount(size), bits(types, DamageType), to, by, smashing=True)


def at_once(*blows: Effect) -> Effect:
    """Several `deal`s in one sentence. They may target, but any other choice comes `first`."""
    if not all(isinstance(steps(blow), Deal) for blow in blows):
        raise ValueError("only damage that needs no choice is dealt at once")
    return AtOnce(blows)


def deal_divided(
    total: Number, types: DamageType, to: Pick, *, by: Selector | None = None, unpreventable: bool = False
) -> Effect:
    """Deal a total of damage, divided as you choose among what `to` describes (CR 707.1d)."""
    return Deal(Share(to.name), bits(types, DamageType), divided(total, to), by, unpreventable)


def heal(size: Number, from_: Selector, *, by: Selector | None = None) -> Effect:
    """Heal damage. `IT`, within the amount or as the healer, is each character healed."""
    return Heal(amount(size), from_, by)


def heal_divided(total: Number, from_: Pick, *, by: Selector | None = None) -> Effect:
    """Heal a total of damage, divided as you choose. A total of `ALL` is "any amount"."""
    shares = divided(total, from_)
    return Heal(Share(from_.name), replace(shares, together=Room(True)) if total is ALL else shares, by)


def put_damage(size: Number, on: Selector) -> Effect:
    """Put damage on characters, never more than is fatal. It is not dealt, and so not prevented (CR 405.3)."""
    return PutDamage(amount(size), on)


def remove_damage(size: Number, from_: Selector) -> Effect:
    """Take damage off characters. It is not healed (CR 405.3)."""
    return PutDamage(amount(size), from_, True)


def put_damage_divided(total: Number, on: Pick) -> Effect:
    """Put a total of damage, divided as you choose and never more than is fatal. `ALL` is "any amount"."""
    return PutDamage(Share(on.name), replace(divided(total, on), together=Room(False)))


def switch_damage(one: Selector, other: Selector) -> Effect:
    """Two characters exchange the damage on them, if both are in play."""
    return SwitchDamage(one, other)

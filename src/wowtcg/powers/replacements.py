"""Modifiers that replace or prevent damage, healing, draws and moves (CR 716, 717)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.characteristics import damage_types
from wowtcg.engine.modifiers.events import PacketTest, about, trigger
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules import damage as packets
from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Instead, Modifier, PacketReplacement
from wowtcg.engine.tree.scope import Packet, Scope
from wowtcg.powers.amounts import ALL, Bound, Number, amount
from wowtcg.powers.flow import Effects, in_order
from wowtcg.powers.groups import Group, anywhere
from wowtcg.powers.symbols import DamageType, Zone, bits
from wowtcg.powers.traits import meant_types

__all__ = [
    "COMBAT_DAMAGE",
    "FATAL_DAMAGE",
    "NON_COMBAT_DAMAGE",
    "SMASH_DAMAGE",
    "cant_deal",
    "cant_draw_unless",
    "cant_prevent",
    "damage",
    "deals_as_combat",
    "deals_double",
    "deals_instead",
    "deals_less",
    "deals_more",
    "deals_unpreventable",
    "diverted",
    "heals_double",
    "heals_more",
    "instead_of_destruction",
    "instead_of_drawing",
    "is_healed_less",
    "is_healed_more",
    "prevent",
    "prevent_dealt",
    "prevent_first",
    "prevent_next",
    "prevents_more",
    "redirect",
    "takes_double",
    "takes_more",
]


@dataclass(frozen=True, eq=False)
class Damage(PacketTest):
    """A description of damage. A field that is 0 or None says nothing."""

    types: int = 0
    combat: bool | None = None
    tool: Selector | None = None
    fatal: bool | None = None
    not_types: int = 0
    or_icon: bool = False  # or dealt by a card whose ATK icon is of those types: "ranged or [Ranged] damage"
    size: Bound | None = None
    smashed: bool = False

    def passes(self, game: State, scope: Scope, packet: Packet) -> bool:
        if self.smashed and packets.SMASHED not in packet.applied:
            return False
        if self.types and not meant_types(game, scope, self.types) & self._types_of(game, packet):
            return False
        if self.not_types & packet.types or (self.combat is not None and self.combat != packet.combat):
            return False
        if self.fatal is not None and self.fatal != packets.is_fatal(game, packet):
            return False
        if self.size is not None and not self.size.admits(game, scope, packet.amount):
            return False
        return self.tool is None or any(self.tool.matches(game, scope, game.cards[tool]) for tool in packet.tools)

    def _types_of(self, game: State, packet: Packet) -> int:
        return packet.types | damage_types(game, game.cards[packet.source]) if self.or_icon else packet.types


ANY_DAMAGE: Final = Damage()
COMBAT_DAMAGE: Final = Damage(combat=True)
"""Combat damage of any type."""
NON_COMBAT_DAMAGE: Final = Damage(combat=False)
"""Any damage but combat damage."""
FATAL_DAMAGE: Final = Damage(fatal=True)
"""Damage that is at least the remaining health of what takes it."""
SMASH_DAMAGE: Final = Damage(smashed=True)
"""The damage beyond fatal to an ally that Smash passes on to a hero."""


def damage(
    types: DamageType | None = None,
    *,
    combat: bool | None = None,
    with_: Selector | None = None,
    fatal: bool | None = None,
    not_types: DamageType | None = None,
    or_icon: bool = False,
    size: Bound | None = None,
) -> Damage:
    """A description of damage. `with_` is the weapon, ability or other card that it is dealt with (CR 408.3d)."""
    return Damage(
        bits(types, DamageType),
        combat,
        anywhere(with_) if isinstance(with_, Group) else with_,
        fatal,
        bits(not_types, DamageType),
        or_icon,
        size,
    )


@dataclass(frozen=True, eq=False)
class OnPackets(PacketReplacement):
    """`topic` says which end of the packet the subject is, and `other` describes the other end."""

    topic: int
    kind: Damage
    other: Selector | None

    def topics(self) -> list[int]:
        return [self.topic]

    def admits(self, game: State, active: Active, other: Card) -> bool:
        return self.other is None or self.other.matches(game, active.scope, other)

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        return self.kind.passes(game, active.scope, packet)

    def read(self, game: State, active: Active, packet: Packet) -> int:
        """The modifier's number, with `IT` as its subject."""
        focus = game.focus
        dealing = self.topic in (topics.WOULD_DEAL, topics.WOULD_HEAL)
        game.focus = game.cards[packet.source if dealing else packet.to]
        size = active.size(game)
        game.focus = focus
        return size


@dataclass(frozen=True, eq=False)
class Adjust(OnPackets):
    amount: Amount
    lowers: bool

    def rank(self) -> int:
        return packets.LOWERS if self.lowers else packets.ADDS

    def size(self, topic: int) -> Amount | None:
        return self.amount

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        change = self.read(game, active, packet)
        packet.amount += -change if self.lowers else change

    def outcome(self) -> Outcome:
        return Outcome.AID if (self.topic == topics.WOULD_BE_DEALT) == self.lowers else Outcome.HINDER


@dataclass(frozen=True, eq=False)
class PreventsMore(OnPackets):
    amount: Amount

    def size(self, topic: int) -> Amount | None:
        return self.amount

    def outcome(self) -> Outcome:
        return Outcome.AID


@dataclass(frozen=True, eq=False)
class Double(OnPackets):
    def rank(self) -> int:
        return packets.MULTIPLIES

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        packet.amount *= 2

    def outcome(self) -> Outcome:
        return Outcome.HINDER if self.topic == topics.WOULD_BE_DEALT else Outcome.AID


@dataclass(frozen=True, eq=False)
class Unpreventable(OnPackets):
    def replace(self, game: State, active: Active, packet: Packet) -> None:
        packet.preventable = False

    def outcome(self) -> Outcome:
        return Outcome.AID


@dataclass(frozen=True, eq=False)
class Recast(OnPackets):
    """It is dealt as damage of these types instead or, with none, as combat damage."""

    types: int
    more: int = 0
    double: bool = False

    def rank(self) -> int:
        return packets.MULTIPLIES if self.double else packets.RECASTS

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        packet.amount = packet.amount * (2 if self.double else 1) + self.more
        packet.types = self.types or packet.types
        packet.combat = packet.combat or not self.types

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM


@dataclass(frozen=True, eq=False)
class Forbid(OnPackets):
    """Such a packet is never created (CR 408.2b)."""

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class Prevent(OnPackets):
    """So much of each packet or, as a `shield`, so much in all. `then` triggers when it has prevented any."""

    amount: Amount
    shield: bool = False
    then: Action | None = None
    then_from: Selector | None = None  # If given, `then` triggers only for damage that one of these would deal.

    def wears_out(self) -> bool:
        return self.shield or self.then is not None

    def rank(self) -> int:
        return packets.PREVENTS_ONCE if self.wears_out() else packets.PREVENTS_FREELY

    def size(self, topic: int) -> Amount | None:
        return self.amount

    def runs_out(self, active: Active, total: int) -> bool:
        return self.shield and active.locked < total

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        return packet.preventable and self.kind.passes(game, active.scope, packet)

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        prevented = packets.prevent(game, packet, self.read(game, active, packet), game.cards[active.scope.source])
        if self.shield:
            worn = active.copy()
            worn.locked -= prevented
            if worn.locked > 0:
                in_force.update(game, worn)
            else:
                in_force.remove(game, worn)
        dealer = game.cards[packet.source]
        is_watched = self.then_from is None or self.then_from.matches(game, active.scope, dealer)
        if prevented and self.then is not None and is_watched:
            trigger(game, about(active.scope, packet.to, packet.source, prevented), self.then)

    def outcome(self) -> Outcome:
        return Outcome.AID if self.topic == topics.WOULD_BE_DEALT else Outcome.HINDER


@dataclass(frozen=True, eq=False)
class PreventFirst(Prevent):
    """CR 717.6. Damage that the subject was dealt or spared this turn counts against the amount."""

    def wears_out(self) -> bool:
        return True

    def rank(self) -> int:
        return packets.PREVENTS_FIRST

    def read(self, game: State, active: Active, packet: Packet) -> int:
        counted = (topics.DAMAGED, topics.PREVENTED)
        so_far = sum([event.amount for event in game.history if event.card == packet.to and event.topic in counted])
        return max(0, active.size(game) - so_far)

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        return packet.preventable and self.read(game, active, packet) > 0


@dataclass(frozen=True, eq=False)
class Redirect(OnPackets):
    to: Selector

    def rank(self) -> int:
        return packets.REDIRECTS

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        return self.kind.passes(game, active.scope, packet) and self.to.finds(game, active.scope)

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        packet.to = self.to.select(game, active.scope)[0].id

    def outcome(self) -> Outcome:
        return Outcome.AID


def deals_more(more: Number, kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """The subject deals so much more of such damage."""
    return Adjust(topics.WOULD_DEAL, kind, to, amount(more), False)


def deals_less(less: Number, kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """The subject deals so much less of such damage."""
    return Adjust(topics.WOULD_DEAL, kind, to, amount(less), True)


def deals_double(kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """The subject deals twice as much of such damage."""
    return Double(topics.WOULD_DEAL, kind, to)


def deals_unpreventable(kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """Such damage from the subject can't be prevented."""
    return Unpreventable(topics.WOULD_DEAL, kind, to)


def deals_instead(types: DamageType, kind: Damage = ANY_DAMAGE, *, more: int = 0, double: bool = False) -> Modifier:
    """The subject deals such damage as this type instead, and so much `more` of it, or `double`."""
    return Recast(topics.WOULD_DEAL, kind, None, bits(types, DamageType), more, double)


def deals_as_combat() -> Modifier:
    """The subject's non-combat damage is combat damage instead."""
    return Recast(topics.WOULD_DEAL, NON_COMBAT_DAMAGE, None, 0)


def cant_deal(kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """The subject can't deal such damage, so no packet is created (CR 408.2b)."""
    return Forbid(topics.CANT_DEAL, kind, to)


def cant_prevent(kind: Damage) -> Modifier:
    """For an armor: it can't be exhausted to prevent such damage."""
    return Forbid(topics.CANT_PREVENT, kind, None)


def takes_more(more: Number, kind: Damage = ANY_DAMAGE, from_: Selector | None = None) -> Modifier:
    """The subject is dealt so much more of such damage."""
    return Adjust(topics.WOULD_BE_DEALT, kind, from_, amount(more), False)


def takes_double(kind: Damage = ANY_DAMAGE, from_: Selector | None = None) -> Modifier:
    """The subject is dealt twice as much of such damage."""
    return Double(topics.WOULD_BE_DEALT, kind, from_)


def heals_more(more: Number, kind: Damage = ANY_DAMAGE, from_: Selector | None = None) -> Modifier:
    """The subject heals so much more."""
    return Adjust(topics.WOULD_HEAL, kind, from_, amount(more), False)


def heals_double() -> Modifier:
    """The subject heals twice as much."""
    return Double(topics.WOULD_HEAL, ANY_DAMAGE, None)


def is_healed_more(more: Number, by: Selector | None = None) -> Modifier:
    """The subject is healed so much more."""
    return Adjust(topics.WOULD_BE_HEALED, ANY_DAMAGE, by, amount(more), False)


def is_healed_less(less: Number, by: Selector | None = None) -> Modifier:
    """The subject is healed so much less."""
    return Adjust(topics.WOULD_BE_HEALED, ANY_DAMAGE, by, amount(less), True)


def _sequel(then: Effects | None) -> Action | None:
    return None if then is None else action(in_order(then))


def prevent(
    size: Number = ALL,
    kind: Damage = ANY_DAMAGE,
    from_: Selector | None = None,
    then: Effects | None = None,
    then_from: Selector | None = None,
) -> Modifier:
    """Prevent so much of each packet to the subject.

    In `then`, it is `THAT` and the source `THE_OTHER`. With `then_from`, that triggers only for such a source.
    """
    return Prevent(topics.WOULD_BE_DEALT, kind, from_, amount(size), False, _sequel(then), then_from)


def prevent_next(
    size: Number, kind: Damage = ANY_DAMAGE, from_: Selector | None = None, then: Effects | None = None
) -> Modifier:
    """Prevent the next so much damage to the subject. For a lasting modifier only."""
    return Prevent(topics.WOULD_BE_DEALT, kind, from_, amount(size), True, _sequel(then))


def prevent_first(size: Number) -> Modifier:
    """Prevent the first so much damage to the subject each turn (CR 717.6)."""
    return PreventFirst(topics.WOULD_BE_DEALT, ANY_DAMAGE, None, amount(size))


def prevents_more(more: Number, kind: Damage = ANY_DAMAGE) -> Modifier:
    """For an armor: exhausted against such damage, it prevents so much more than its DEF, or `ALL`."""
    return PreventsMore(topics.WOULD_PREVENT, kind, None, amount(more))


def prevent_dealt(size: Number = ALL, kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """Prevent so much of each packet that the subject would deal."""
    return Prevent(topics.WOULD_DEAL, kind, to, amount(size))


def redirect(to: Selector, kind: Damage = ANY_DAMAGE, from_: Selector | None = None) -> Modifier:
    """Such damage to the subject is dealt to this character instead."""
    return Redirect(topics.WOULD_BE_DEALT, kind, from_, to)


def instead_of_drawing(*effects: Effect, optional: bool = False) -> Modifier:
    """For a player, who is `THAT` in the effects. With none, they skip drawing the card."""
    return Instead(topics.WOULD_DRAW, effect=steps(*effects) if effects else None, optional=optional)


def cant_draw_unless(*costs: Effect) -> Modifier:
    """For a player: they draw a card only if they pay these for it."""
    return Instead(topics.WOULD_DRAW, unless=steps(*costs))


def instead_of_destruction(*effects: Effect, optional: bool = False) -> Modifier:
    """The card is `THAT` in the effects, which must end what would destroy it. If `optional`, you choose."""
    return Instead(topics.WOULD_MOVE, terms.PLAY, terms.GRAVEYARD, effect=steps(*effects), optional=optional)


def diverted(to: Zone, from_: Zone = Zone.PLAY, bound_for: Zone = Zone.GRAVEYARD) -> Modifier:
    """A subject that would go from one zone to another goes `to` this one instead."""
    return Instead(topics.WOULD_MOVE, bits(from_, Zone), bits(bound_for, Zone), bits(to, Zone))

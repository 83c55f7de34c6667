"""Replacements of damage that involve a choice or a further effect (CR 717.3).

Within one, `THAT` would take the damage, `THE_OTHER` would deal it, and it is `THAT_MUCH`.
"""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import about
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules import damage as packets
from wowtcg.engine.rules.picking import Pick, affected
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.nodes import Effect, Selector, walk
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Modifier
from wowtcg.engine.tree.scope import AMOUNT, Packet, Scope
from wowtcg.powers.amounts import THAT_MUCH
from wowtcg.powers.choices import divided
from wowtcg.powers.replacements import ANY_DAMAGE, Damage, OnPackets

__all__ = ["cancel_it", "divide_it", "if_would_deal", "if_would_take", "prevent_it", "redirect_it"]


@dataclass(frozen=True, eq=False)
class Interpose(OnPackets):
    effect: Effect

    def rank(self) -> int:
        if any(isinstance(node, DivideIt) for node in walk(self.effect)):
            return packets.DIVIDES
        return packets.MULTIPLIES if self.topic == topics.WOULD_DEAL else packets.REDIRECTS

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        """Unpreventable damage doesn't use up one that prevents, unless that is on a condition (CR 717.3)."""
        if not packet.preventable and isinstance(self.effect.parts()[0], PreventIt):
            return False
        return self.kind.passes(game, active.scope, packet)

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        game.push(self.effect, about(active.scope, packet.to, packet.source, packet.amount))

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _in_hand(game: State) -> Packet:
    frame = packets.sending(game)
    return frame.packets[frame.stage]


@dataclass(frozen=True, eq=False)
class PreventIt(Effect):
    """`THAT_MUCH` is then how much was prevented."""

    all_but: int

    def perform(self, game: State, scope: Scope) -> None:
        packet = _in_hand(game)
        most = max(0, packet.amount - self.all_but)
        scope.note(AMOUNT, [packets.prevent(game, packet, most, game.cards[scope.source])])

    def outcome(self) -> Outcome:
        return Outcome.AID


@dataclass(frozen=True, eq=False)
class CancelIt(Effect):
    """The damage is replaced, not prevented, so it makes no difference that it is unpreventable."""

    def perform(self, game: State, scope: Scope) -> None:
        _in_hand(game).amount = 0

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class RedirectIt(Effect):
    to: Selector
    only: int = 0

    def perform(self, game: State, scope: Scope) -> None:
        frame = packets.sending(game)
        whole = frame.packets[frame.stage]
        for card in affected(game, scope, self.to)[:1]:
            if not self.only or whole.amount <= self.only:
                whole.to = card.id
                return
            part = whole.copy()
            part.to = card.id
            part.amount = self.only
            whole.amount -= self.only
            frame.packets = [*frame.packets[: frame.stage + 1], part, *frame.packets[frame.stage + 1 :]]

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class DivideIt(Effect):
    among: Pick

    def perform(self, game: State, scope: Scope) -> None:
        frame = packets.sending(game)
        whole = frame.packets[frame.stage]
        shares = scope.noted(self.among.name)
        parts: list[Packet] = []
        for card in dict.fromkeys(shares):
            part = whole.copy()
            part.to = card
            part.applied = [key for key in whole.applied if key != packets.ARMOR_DECLINED]
            part.amount = shares.count(card)
            parts.append(part)
        frame.packets = frame.packets[: frame.stage] + (parts or [whole]) + frame.packets[frame.stage + 1 :]

    def outcome(self) -> Outcome:
        return Outcome.HINDER


def if_would_take(*effects: Effect, kind: Damage = ANY_DAMAGE, from_: Selector | None = None) -> Modifier:
    """If the subject would be dealt such damage, do these first."""
    return Interpose(topics.WOULD_BE_DEALT, kind, from_, steps(*effects))


def if_would_deal(*effects: Effect, kind: Damage = ANY_DAMAGE, to: Selector | None = None) -> Modifier:
    """If the subject would deal such damage, do these first."""
    return Interpose(topics.WOULD_DEAL, kind, to, steps(*effects))


def prevent_it(all_but: int = 0) -> Effect:
    """Within a replacement of damage: prevent it, or all but so much. `THAT_MUCH` is then how much was prevented."""
    return PreventIt(all_but)


def cancel_it() -> Effect:
    """Within a replacement of damage: it is not dealt, since the other effects happen instead."""
    return CancelIt()


def redirect_it(to: Selector, only: int = 0) -> Effect:
    """Within a replacement of damage: it, or `only` so much of it, is dealt to this character instead."""
    return RedirectIt(to, only)


def divide_it(among: Pick) -> Effect:
    """Within a replacement of damage: it is divided among these characters instead."""
    return DivideIt(divided(THAT_MUCH, among))

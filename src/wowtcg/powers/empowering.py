"""Empower: text that works only while you control a hero or an ally of some kind, as the CR's glossary defines it."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.state import State
from wowtcg.engine.rules.steps import Modal, ModeChoice, mode
from wowtcg.engine.tree.nodes import Condition, Effect, Fixed
from wowtcg.engine.tree.power import Triggered
from wowtcg.engine.tree.scope import MODES, Frame, Scope
from wowtcg.powers.conditions import there_is
from wowtcg.powers.flow import Effects, if_, in_order
from wowtcg.powers.groups import CHARACTER, YOURS
from wowtcg.powers.traits import OTHER, tagged
from wowtcg.powers.triggers import enters_play, when

__all__ = ["empower", "empowered"]


@dataclass(frozen=True, eq=False)
class EmpoweredParts(ModeChoice):
    """Nobody chooses: the link has each mode whose condition holds as it is added, and needs that mode's targets."""

    conditions: tuple[Condition, ...] = ()

    def _active(self, game: State, scope: Scope) -> list[int]:
        return [place for place, condition in enumerate(self.conditions) if condition.holds(game, scope)]

    def possible(self, game: State, scope: Scope) -> bool:
        return all(self.modes[place].is_open(game, scope) for place in self._active(game, scope))

    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        frame.scope.note(MODES, self._active(game, frame.scope))


def empower(tag: str, *effects: Effect) -> Triggered:
    """For an ally: these happen when it enters play, if you control another hero or ally with this tag (CR 703.2)."""
    return when(enters_play(), *effects, if_=there_is(CHARACTER & OTHER & tagged(tag) & YOURS))


def empowered(*parts: tuple[str, Effects]) -> Effect:
    """For an ability: each part needs a hero or ally of yours with its tag, both as it is played and as it resolves.

    Targets in different parts need different slots.
    """
    conditions = tuple([there_is(CHARACTER & tagged(part[0]) & YOURS) for part in parts])
    modes = tuple([mode(if_(conditions[place], in_order(part[1]))) for place, part in enumerate(parts)])
    return Modal(EmpoweredParts(modes, Fixed(0), Fixed(len(modes)), None, None, False, conditions))

"""What a link is made of: its costs, modes, targets and effect (CR 707)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node
from wowtcg.engine.tree.scope import MODES, Scope

if TYPE_CHECKING:
    from wowtcg.engine.rules.picking import Picking
    from wowtcg.engine.rules.steps import Modal


@dataclass(frozen=True, eq=False)
class Action(Node):
    """Built by `steps.action`, which finds the targets and modes in the effect."""

    effect: Effect | None = None
    targets: tuple[Picking, ...] = ()
    modal: Modal | None = None
    condition: Condition | None = None  # when it may be added; for a trigger, its double check (CR 703.2)
    resources: int = 0
    x_resources: bool = False
    has_x: bool = False
    activate: bool = False
    cost: Effect | None = None  # whatever is paid besides resources
    alternates: tuple[Effect, ...] = ()
    discount: Amount | None = None
    surcharge: Amount | None = None
    once_per_turn: bool = False
    once_per_game: bool = False
    idempotent: bool = False  # it is free, and using it again at once would change nothing

    cost_parts: list[Effect] = field(default_factory=list)  # of `cost`, which is asked about at every priority

    def pickings(self, scope: Scope) -> tuple[Picking, ...]:
        """A link's targets, given its chosen modes."""
        targets = self.targets
        if self.modal is not None:
            for place in scope.noted(MODES):
                targets = targets + self.modal.choice.modes[place].targets
        return targets

    def targets_chosen(self, scope: Scope) -> list[int]:
        return [target for picking in self.pickings(scope) for target in scope.noted(picking.pick.name) if target]

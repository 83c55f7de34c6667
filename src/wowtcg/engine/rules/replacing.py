"""Several replacements of one draw or one move. The player affected chooses which applies first (CR 716.1b)."""

from __future__ import annotations

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.tree.nodes import Effect, Selector, walk
from wowtcg.engine.tree.power import Instead


def instead_of(active: Active) -> Instead:
    instead = active.modifier
    assert isinstance(instead, Instead)
    return instead


def _hangs_on_its_source(effect: Effect | None) -> bool:
    """It is taken to, if it names its source or picks among cards."""
    return effect is not None and any(
        isinstance(part, Selector) and (part.is_source() or part.is_description()) for part in walk(effect)
    )


def _are_alike(active: Active, other: Active) -> bool:
    first, second = instead_of(active), instead_of(other)
    return (
        (first.zone, first.optional, active.once) == (second.zone, second.optional, other.once)
        and first.effect is second.effect
        and first.unless is second.unless
        and (not active.once or active.until == other.until)
        and not _hangs_on_its_source(first.effect)
    )


def _only_takes_away(active: Active) -> bool:
    return instead_of(active).effect is None


def contenders(competing: list[Active]) -> list[Active]:
    """Those that would make a difference by coming first. One that gives something in return leads, as the default.

    Among optional ones there is nothing to ask, since the player reaches any of them by declining the others.
    """
    if len(competing) < 2 or all(instead_of(active).optional for active in competing):
        return competing[:1]
    found: list[Active] = []
    for active in competing:
        if not any(_are_alike(active, known) for known in found):
            found.append(active)
    return sorted(found, key=_only_takes_away)


def which_first(seat: int, choices: list[Active], subject: int) -> Decision:
    options = [Option(decision.APPLY, active.scope.source, active.key, "", active.modifier) for active in choices]
    return Decision(seat, decision.REPLACEMENT, options, 0, choices[0].modifier, subject)

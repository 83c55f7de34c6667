"""Targets and other choices. Write one where it is first used, and `TARGET` or `CHOSEN` for it afterwards.

A link's second target needs `slot=2`, and is then `TARGET_2`; likewise a second choice that must outlive the first.
"""

from __future__ import annotations

from wowtcg.engine.nodes import Effect, Fixed, Selector
from wowtcg.engine.picking import Pick, Picking
from wowtcg.powers.amounts import Number, amount
from wowtcg.powers.groups import Group, as_targets


def _pick(
    name: str, slot: int, among: Selector, count: Number, up_to: Number | None, by: Selector | None, random: bool
) -> Pick:
    most = amount(count if up_to is None else up_to)
    least = most if up_to is None else Fixed(0)
    return Pick(name if slot == 1 else f"{name}{slot}", among, least, most, name == "target", by, random)


def target(
    among: Selector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    slot: int = 1,
    by: Selector | None = None,
    random: bool = False,
) -> Pick:
    """Chosen as the link is added, and rechecked as it resolves. `up_to=ALL` is "any number of"."""
    return _pick("target", slot, as_targets(among) if isinstance(among, Group) else among, count, up_to, by, random)


def choose(
    among: Selector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    slot: int = 1,
    by: Selector | None = None,
    random: bool = False,
) -> Pick:
    """Chosen just before the effect that it is written in. With too few to choose from, as many as there are."""
    return _pick("chosen", slot, among, count, up_to, by, random)


def first(pick: Pick) -> Effect:
    """A choice as a sentence of its own."""
    return Picking(pick)


def divided(total: Number, pick: Pick) -> Pick:
    """Shares out `total` among any number of what the pick describes, at least 1 each (CR 707.1d)."""
    shares = amount(total)
    return Pick(pick.name, pick.among, shares, shares, pick.targeted, pick.by, pick.random, True)

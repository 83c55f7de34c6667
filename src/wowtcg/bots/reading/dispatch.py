"""The two readers, which call each other, and the builders that their handlers share."""

from __future__ import annotations

from collections.abc import Iterable
from functools import singledispatch
from typing import Final

from wowtcg.bots.reading import phrases
from wowtcg.bots.valuation.hints import NOTHING, ONE, Hint, OnCards, Picked, Size, Sum
from wowtcg.bots.valuation.impacts import Impact
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.rules.steps import Choosing, Steps
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.power import Power

UNKNOWN: Final = Hint(1.5, [], vague=True)  # a card's own code: presumably it does its controller some good


@singledispatch
def read_effect(effect: Effect | None) -> Hint:
    return NOTHING if effect is None else UNKNOWN


@singledispatch
def read_power(power: Power, subject: Selector, span: float) -> Hint:
    """The subject has this power or modifier for so many rounds."""
    return UNKNOWN


def together(parts: Iterable[Hint]) -> Hint:
    kept = [part for part in parts if part is not NOTHING]
    return NOTHING if not kept else kept[0] if len(kept) == 1 else Sum(kept)


def on_each(impact: Impact, cards: Selector, size: Size = ONE, note: str = "", tally: str = "") -> Hint:
    rough = phrases.for_you(impact.typical(size.typical), cards)
    return OnCards(rough, impact, cards, phrases.secrecy(cards), size, note, tally)


def with_picks(pickings: Iterable[Picking], inner: Hint) -> Hint:
    made = list(pickings)
    return Picked(inner.rough, made, max(phrases.pick_secrecy(one.pick) for one in made), inner) if made else inner


def followed_by(effect: Effect | None, rest: Hint) -> Hint:
    """What is chosen for one effect may be spoken of in those that follow."""
    if isinstance(effect, Steps):
        for step in reversed(effect.effects):
            rest = followed_by(step, rest)
        return rest
    if isinstance(effect, Picking):
        return with_picks([effect], rest)
    if isinstance(effect, Choosing):
        return with_picks(effect.pickings, together([read_effect(effect.effect), rest]))
    return together([read_effect(effect), rest])


def read_action(action: Action) -> Hint:
    return with_picks(action.targets, followed_by(action.cost, read_effect(action.effect)))

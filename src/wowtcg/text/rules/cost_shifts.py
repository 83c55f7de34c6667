"""Modifiers that raise or lower a cost."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.tree.power import Modifier
from wowtcg.powers import changes as words
from wowtcg.powers.groups import CARD, QUEST
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Figure, Template
from wowtcg.text.rules.figures import with_figure
from wowtcg.text.rules.groups import wherever
from wowtcg.text.rules.reading import Bearer, Reading, alike, referent
from wowtcg.text.spans import resources

# More, and less.
COSTS: Final = {
    topics.PLAY_COST: (
        Template("modifier", "{who:pay} {cost} more to play {cards}"),
        Template("modifier", "{who:pay} {cost} less to play {cards}"),
    ),
    topics.QUEST_COST: (
        Template("modifier", "{who:pay} {cost} more to complete {cards}"),
        Template("modifier", "{who:pay} {cost} less to complete {cards}"),
    ),
    topics.POWER_COST: (
        Template("modifier", "{who:pay} {cost} more to use powers of {cards}"),
        Template("modifier", "{who:pay} {cost} less to use powers of {cards}"),
    ),
    topics.TARGET_COST: (
        Template("modifier", "{cards} that target {whom} cost {cost} more to play"),
        Template("modifier", "{cards} that target {whom} cost {cost} less to play"),
    ),
    topics.STRIKE_COST: (
        Template("modifier", "{who:cost} {cost} more to strike with"),
        Template("modifier", "{who:cost} {cost} less to strike with"),
    ),
}
SHARED_DISCOUNTS: Final = {
    frozenset([topics.PLAY_COST, topics.QUEST_COST]): Template(
        "modifier", "{who:pay} {cost} less to play or complete {cards}"
    ),
    frozenset([topics.PLAY_COST, topics.QUEST_COST, topics.POWER_COST]): Template(
        "modifier", "{who:pay} {cost} less to play, complete, or use a power of {cards}"
    ),
}
NEXT_STRIKE: Final = (
    Template("modifier", "the next strike with {whom} costs {cost} more"),
    Template("modifier", "the next strike with {whom} costs {cost} less"),
)


def shifted_cost(
    reading: Reading, node: words.Shift, bearer: Bearer, size: Figure, shared: Template | None = None
) -> str:
    cards = wherever(node.other or (QUEST if node.topic == topics.QUEST_COST else CARD))
    template = (NEXT_STRIKE if bearer.once and node.topic == topics.STRIKE_COST else COSTS[node.topic])[node.lowers]
    the_next = parts.YOUR_NEXT if bearer.referent is reading.reader and not reading.for_the_boss else parts.NEXT
    which = referent(cards, reading, the_next if bearer.once else parts.IN_GENERAL)
    return reading.fill(
        shared or template, who=bearer.who, whom=bearer.referent, cost=resources(size.text), cards=which
    )


def shared_discount(reading: Reading, modifiers: Sequence[Modifier], bearer: Bearer) -> str | None:
    """One clause for them all, if they lower several kinds of cost alike."""
    shifts = [
        replace(part, other=wherever(part.other))
        for part in modifiers
        if isinstance(part, words.Shift) and part.lowers and part.other
    ]
    template = SHARED_DISCOUNTS.get(frozenset(shift.topic for shift in shifts))
    if template is None or len(shifts) < len(modifiers):
        return None
    first, *rest = shifts
    if not all(alike(first, replace(shift, topic=first.topic)) for shift in rest):
        return None
    return floored(reading, first, partial(shifted_cost, reading, first, bearer, shared=template))


def floored(reading: Reading, node: words.Shift, clause: Callable[[Figure], str]) -> str:
    text = with_figure(reading, node.amount, clause)
    if not node.floor:
        return text
    return reading.phrase("modifier", "{clause}, to a minimum of {cost}", clause=text, cost=resources(str(node.floor)))

"""Bounds, as what follows "is" or the name of a stat."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.tree.nodes import Fixed
from wowtcg.powers.amounts import Bound, Comparison, Stat
from wowtcg.powers.traits import Measured
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.amounts import plain_figure
from wowtcg.text.rules.reading import Reading, value

# Against a figure, against a phrase, and the opposite comparison.
BOUNDS: Final = {
    Comparison.AT_LEAST: (
        Template("bound", "{n} or more"),
        Template("bound", "no less than {n}"),
        Comparison.LESS_THAN,
    ),
    Comparison.AT_MOST: (
        Template("bound", "{n} or less"),
        Template("bound", "no greater than {n}"),
        Comparison.MORE_THAN,
    ),
    Comparison.EXACTLY: (Template("bound", "{n}"), Template("bound", "equal to {n}"), None),
    Comparison.MORE_THAN: (
        Template("bound", "more than {n}"),
        Template("bound", "greater than {n}"),
        Comparison.AT_MOST,
    ),
    Comparison.LESS_THAN: (Template("bound", "less than {n}"), Template("bound", "less than {n}"), Comparison.AT_LEAST),
    Comparison.ODD: (Template("bound", "odd"), Template("bound", "odd"), Comparison.EVEN),
    Comparison.EVEN: (Template("bound", "even"), Template("bound", "even"), Comparison.ODD),
}


def opposite(bound: Bound) -> Bound | None:
    comparison = BOUNDS[bound.comparison][2]
    return None if comparison is None else Bound(comparison, bound.limit)


def least_of(bound: Bound) -> int | None:
    """The N of "N or more"."""
    return bound.limit.number if bound.comparison is Comparison.AT_LEAST and isinstance(bound.limit, Fixed) else None


def least_damage(trait: Measured) -> int | None:
    return least_of(trait.bound) if trait.stat is Stat.DAMAGE else None


def bound_text(reading: Reading, bound: Bound, negated: bool = False) -> str:
    if negated:
        if (inverse := opposite(bound)) is None:
            return reading.phrase("bound", "other than {n}", n=bound.limit)
        bound = inverse
    of_figure, of_phrase, _ = BOUNDS[bound.comparison]
    return reading.fill(of_figure if plain_figure(bound.limit) else of_phrase, n=bound.limit)


@value.register
def _bound(node: Bound, reading: Reading) -> str:
    return bound_text(reading, node)

"""Bounds, as what follows "is" or the name of a stat."""

from __future__ import annotations

from typing import Final

from wowtcg.powers.amounts import Bound, Comparison
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.amounts import plain_figure
from wowtcg.text.rules.reading import Reading, value

# Against a figure, against a phrase, and the opposite comparison.
BOUNDS: Final = {
    Comparison.AT_LEAST: (Template("bound", "{n} or more"), Template("bound", "at least {n}"), Comparison.LESS_THAN),
    Comparison.AT_MOST: (Template("bound", "{n} or less"), Template("bound", "at most {n}"), Comparison.MORE_THAN),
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

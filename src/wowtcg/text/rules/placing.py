"""Cards on their way into a resource row."""

from __future__ import annotations

from wowtcg.powers.placing import PlaceAdditional
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.reading import Reading, Subject, effect_clause


@effect_clause.register
def _place_additional(node: PlaceAdditional, reading: Reading, who: Subject) -> str:
    ready = Template("effect", "{who:place} {cards} in {owner:'s} resource row ready, as an additional resource")
    exhausted = Template(
        "effect", "{who:place} {cards} in {owner:'s} resource row exhausted, as an additional resource"
    )
    return reading.fill(exhausted if node.exhausted else ready, who=who, cards=node.what, owner=reading.you)

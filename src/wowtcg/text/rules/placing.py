"""Cards on their way into a resource row."""

from __future__ import annotations

from wowtcg.powers.placing import PlaceAdditional
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.reading import Reading, Subject, effect_clause, referent


@effect_clause.register
def _place_additional(node: PlaceAdditional, reading: Reading, who: Subject) -> str:
    cards = referent(node.what, reading, parts.ALL)
    one = Template("effect", "{who:place} {cards} in {owner:'s} resource row as an additional resource")
    several = Template("effect", "{who:place} {cards} in {owner:'s} resource row as additional resources")
    placing = reading.fill(several if cards.plural else one, who=who, cards=cards, owner=reading.you)
    state = Template("effect", "{entering}, exhausted") if node.exhausted else Template("effect", "{entering}, ready")
    return reading.fill(state, entering=placing)

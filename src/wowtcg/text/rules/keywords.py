"""The bold words."""

from __future__ import annotations

from wowtcg.engine import terms
from wowtcg.engine.nodes import Effect
from wowtcg.engine.power import Keyword
from wowtcg.powers.groups import Group
from wowtcg.powers.keywords import Pile
from wowtcg.text.grammar import parts
from wowtcg.text.rules.amounts import figure, so_many
from wowtcg.text.rules.flow import effect
from wowtcg.text.rules.groups import describe
from wowtcg.text.rules.reading import Reading, no_text, power


def _about(reading: Reading, node: Keyword) -> str:
    about = node.about
    if isinstance(about, Effect):
        return reading.grammar.sentence(effect(reading, about))
    if isinstance(about, Pile):
        return reading.grammar.capitalised(reading.term(about.name or terms.ZONE_NAMES[about.zone]))
    if not isinstance(about, Group):
        raise no_text(about)
    count = None if node.number is None else figure(reading, node.number)
    determiner = parts.ONE_KIND if count is None or count.number == 1 else so_many(reading, count, up_to=True)
    return reading.grammar.capitalised(reading.noun(describe(reading, about, determiner), determiner).text)


def keyword(reading: Reading, node: Keyword) -> str:
    name = reading.term(node.name)
    if node.damage_type:
        kinds = [reading.term(kind) for kind in terms.names(node.damage_type, terms.DAMAGE_NAMES)]
        name = reading.phrase(
            "keyword", "{kind} {keyword}", kind=reading.grammar.series(kinds, parts.AND), keyword=name
        )
    if node.about is not None:
        return reading.phrase(
            "keyword", "{keyword}: {about}", keyword=reading.keyword(node.name, name), about=_about(reading, node)
        )
    if node.number is not None:
        name = reading.phrase("keyword", "{keyword} {number}", keyword=name, number=figure(reading, node.number).text)
    return reading.keyword(node.name, name)


@power.register
def _keyword(node: Keyword, reading: Reading) -> str:
    return reading.defining(lambda: keyword(reading, node))

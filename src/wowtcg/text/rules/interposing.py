"""Replacements of damage that involve a choice or a further effect."""

from __future__ import annotations

from wowtcg.powers import interposing as words
from wowtcg.text.grammar import parts
from wowtcg.text.rules.flow import in_one_sentence
from wowtcg.text.rules.reading import Bearer, Reading, Subject, deed, modifier, referent
from wowtcg.text.rules.replacements import on_packets


@modifier.register
def _interpose(node: words.Interpose, reading: Reading, bearer: Bearer) -> str:
    return on_packets(reading, node, bearer, in_one_sentence(reading, node.effect))


@deed.register
def _prevent_it(node: words.PreventIt, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:prevent} that damage", who=who)


@deed.register
def _redirect_it(node: words.RedirectIt, reading: Reading, who: Subject) -> str:
    to = referent(node.to, reading, parts.A)
    return reading.phrase("effect", "{who:have} that damage dealt to {cards} instead", who=who, cards=to)


@deed.register
def _divide_it(node: words.DivideIt, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:divide} that damage among {cards} instead", who=who, cards=node.among)

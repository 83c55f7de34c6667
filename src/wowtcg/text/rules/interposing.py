"""Replacements of damage that involve a choice or a further effect."""

from __future__ import annotations

from wowtcg.engine import topics
from wowtcg.engine.rules.steps import Steps
from wowtcg.engine.tree import scope as notes
from wowtcg.powers import interposing as words
from wowtcg.text.grammar import parts
from wowtcg.text.rules.events import party
from wowtcg.text.rules.flow import in_one_sentence, is_simple, parts_of
from wowtcg.text.rules.reading import Bearer, Reading, Subject, effect_clause, modifier, referent
from wowtcg.text.rules.replacements import on_packets
from wowtcg.text.rules.triggers import ROLES, in_role


@modifier.register
def _interpose(node: words.Interpose, reading: Reading, bearer: Bearer) -> str:
    other = party(reading, node.other)
    ends = (other, bearer.referent) if node.topic == topics.WOULD_DEAL else (bearer.referent, other)
    taker, dealer = (in_role(reading, role, end) for role, end in zip(ROLES[topics.DAMAGED], ends, strict=True))

    def outcome() -> str:
        with reading.binding(notes.THAT, taker), reading.binding(notes.OTHER, dealer):
            *steps, last = parts_of(node.effect)
            if steps and isinstance(last, words.CancelIt) and is_simple(node.effect):
                return reading.phrase(
                    "outcome", "instead {effect}", effect=in_one_sentence(reading, Steps(tuple(steps)))
                )
            return in_one_sentence(reading, node.effect)()

    return on_packets(reading, node, bearer, outcome, other)


@effect_clause.register
def _prevent_it(node: words.PreventIt, reading: Reading, who: Subject) -> str:
    if node.all_but:
        return reading.phrase("effect", "{who:prevent} all but {number} of that damage", who=who, number=node.all_but)
    return reading.phrase("effect", "{who:prevent} that damage", who=who)


@effect_clause.register
def _redirect_it(node: words.RedirectIt, reading: Reading, who: Subject) -> str:
    to = referent(node.to, reading, parts.A)
    if node.only:
        template = parts.Template("effect", "{who:have} {number} of that damage dealt to {cards} instead")
        return reading.fill(template, who=who, number=node.only, cards=to)
    return reading.phrase("effect", "{who:have} that damage dealt to {cards} instead", who=who, cards=to)


@effect_clause.register
def _divide_it(node: words.DivideIt, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:divide} that damage among {cards} instead", who=who, cards=node.among)


@effect_clause.register
def _cancel_it(node: words.CancelIt, reading: Reading, who: Subject) -> str:
    reading.continuing = None
    return reading.phrase("effect", "that damage is not dealt")

"""Cards that become something else, or borrow the powers of others."""

from __future__ import annotations

from wowtcg.powers import copying as words
from wowtcg.powers.references import It
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Template
from wowtcg.text.rules.durations import granted
from wowtcg.text.rules.heads import kind_words
from wowtcg.text.rules.reading import Bearer, Reading, modifier, referent


@modifier.register
def _copy_of(node: words.CopyOf, reading: Reading, bearer: Bearer) -> str:
    becoming = Template("modifier", "{who:become} a copy of {card}")
    template = becoming if bearer.lasting else Template("modifier", "{who:be} a copy of {card}")
    return reading.fill(template, who=bearer.who, card=referent(node.original, reading, parts.A))


@modifier.register
def _becomes(node: words.Becomes, reading: Reading, bearer: Bearer) -> str:
    kind = reading.noun(Description(kind_words(node.kinds)), parts.A)
    template = Template("modifier", "{who:lose} all powers and becomes {kind} with {powers}")
    return reading.fill(template, who=bearer.who, kind=kind, powers=granted(reading, node.grant.powers, node.kinds))


@modifier.register
def _own_powers(node: words.OwnPowers, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase("modifier", "{who:keep} this power", who=bearer.who)


@modifier.register
def _powers_of(node: words.PowersOf, reading: Reading, bearer: Bearer) -> str:
    if isinstance(node.cards, It):
        return reading.phrase("modifier", "{who:have} each of its printed powers a second time", who=bearer.who)
    payments = Template("modifier", "{who:have} the printed payment powers of {cards}")
    template = payments if node.payments_only else Template("modifier", "{who:have} the printed powers of {cards}")
    return reading.fill(template, who=bearer.who, cards=node.cards)

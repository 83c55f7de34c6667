"""Cards that become something else, or borrow the powers or tags of others."""

from __future__ import annotations

from wowtcg.powers import copying as words
from wowtcg.powers.references import It
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.moves import token_description, with_its_powers
from wowtcg.text.rules.reading import Bearer, Reading, modifier, referent


@modifier.register
def _copy_of(node: words.CopyOf, reading: Reading, bearer: Bearer) -> str:
    becoming = Template("modifier", "{who:become} a copy of {card}")
    template = becoming if bearer.lasting else Template("modifier", "{who:be} a copy of {card}")
    return reading.fill(template, who=bearer.who, card=referent(node.original, reading, parts.A))


@modifier.register
def _becomes(node: words.Becomes, reading: Reading, bearer: Bearer) -> str:
    kind = reading.noun(token_description(reading, node.definition, as_token=False), parts.A)
    text = reading.phrase("modifier", "{who:lose} all printed text and counts as {kind}", who=bearer.who, kind=kind)
    return with_its_powers(reading, text, node.definition, single=True)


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


@modifier.register
def _class_and_race_of(node: words.ClassAndRaceOf, reading: Reading, bearer: Bearer) -> str:
    template = Template("modifier", "{who:have} the class and race of {cards} as well")
    return reading.fill(template, who=bearer.who, cards=node.cards)

"""Cards that become something else, or borrow the powers of others."""

from __future__ import annotations

from wowtcg.engine import terms
from wowtcg.powers import copying as words
from wowtcg.powers.references import CREATED, THIS, It
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Template
from wowtcg.text.rules.damage import agent
from wowtcg.text.rules.durations import granted
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.moves import token_description
from wowtcg.text.rules.reading import Bearer, Reading, Subject, effect_clause, modifier, referent
from wowtcg.text.rules.references import already_known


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


@effect_clause.register
def _create_copy(node: words.CreateCopy, reading: Reading, who: Subject) -> str:
    originals = referent(node.originals, reading, parts.EACH)
    ready = Template("effect", "{who:create} a token copy of {cards}")
    template = Template("effect", "{who:create} an exhausted token copy of {cards}") if node.exhausted else ready
    text = reading.fill(template, who=who, cards=originals)
    reading.bound[CREATED.name] = already_known(reading, Head(terms.ALLY, noun="Token"), originals.distributive)
    reading.mentioned.append(reading.bound[CREATED.name])
    return text


@effect_clause.register
def _arrive_with_powers(node: words.ArriveWithPowers, reading: Reading, who: Subject) -> str:
    this = agent(referent(THIS, reading, parts.A), who)
    return reading.phrase("modifier", "{who:have} the printed powers of {cards}", who=this, cards=node.lending.cards)


@modifier.register
def _turns_into(node: words.TurnsInto, reading: Reading, bearer: Bearer) -> str:
    token = reading.noun(token_description(reading, node.token, ""), parts.A)
    return reading.phrase("modifier", "{who:become} {token}", who=bearer.who, token=token)

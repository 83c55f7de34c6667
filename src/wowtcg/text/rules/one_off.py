"""Code that one card has to itself, which brings its own wording."""

from __future__ import annotations

from wowtcg.powers import one_off as words
from wowtcg.text.grammar.parts import Determiner, Form, Noun, Quality
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import Reading, Referent, Subject, condition, effect_clause, quality, referent, value
from wowtcg.text.rules.traits import signed


@effect_clause.register
def _effect(node: words.OneOffEffect, reading: Reading, who: Subject) -> str:
    grammar = reading.grammar
    return grammar.uncapitalised(grammar.translator.say(node.wording())).removesuffix(grammar.stop)


@condition.register
def _condition(node: words.OneOffCondition, reading: Reading, negated: bool) -> str:
    text = reading.grammar.translator.say(node.wording())
    return reading.phrase("condition", "it is not so that {condition}", condition=text) if negated else text


@value.register
def _amount(node: words.OneOffAmount, reading: Reading) -> str:
    return reading.grammar.translator.say(node.wording())


@referent.register
def _selector(node: words.OneOffSelector, reading: Reading, determiner: Determiner) -> Referent:
    noun = Noun(reading.grammar.translator.say(node.wording()), long=True)
    return Referent(lambda: noun, Head(node.card_kinds()))


@quality.register
def _trait(node: words.OneOffTrait, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.BEING, reading.grammar.translator.say(node.wording()), negated)

"""Words about links on the chain."""

from __future__ import annotations

from wowtcg.powers import links as words
from wowtcg.powers.groups import ANYTHING
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Form, Quality, Template
from wowtcg.text.rules.handling import on_cards
from wowtcg.text.rules.reading import Reading, Subject, effect_clause, quality, referent
from wowtcg.text.rules.traits import signed


@quality.register
def _targeting(node: words.Targeting, reading: Reading, negated: bool, plural: bool) -> Quality:
    if node.cards is ANYTHING:
        template = Template("quality", "a single target") if node.only else Template("quality", "a target")
        return signed(reading, Form.HAVING, reading.fill(template), negated)
    template = Template("quality", "targeting only {cards}") if node.only else Template("quality", "targeting {cards}")
    return signed(reading, Form.BEING, reading.fill(template, cards=referent(node.cards, reading, parts.A)), negated)


@quality.register
def _with_targets(node: words.WithTargets, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.HAVING, reading.phrase("quality", "a target"), negated)


@quality.register
def _with_x_cost(node: words.WithXCost, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.HAVING, reading.phrase("quality", "X in the cost"), negated)


@quality.register
def _reward_of(node: words.RewardOf, reading: Reading, negated: bool, plural: bool) -> Quality:
    if node.quests is None:
        return signed(reading, Form.LABEL, reading.phrase("quality", "quest reward"), negated)
    reward = reading.phrase("quality", "from the reward of {quests}", quests=referent(node.quests, reading, parts.A))
    return signed(reading, Form.BEING, reward, negated)


@effect_clause.register
def _interrupt(node: words.Interrupt, reading: Reading, who: Subject) -> str:
    return on_cards(reading, node, Template("effect", "{who:interrupt} {cards}"), who)


@effect_clause.register
def _change_target(node: words.ChangeTarget, reading: Reading, who: Subject) -> str:
    if node.to is None:
        return reading.phrase("effect", "{who:change} the target of {link}", who=who, link=node.what)
    to = referent(node.to, reading, parts.A)
    return reading.phrase("effect", "{who:change} the target of {link} to {to}", who=who, link=node.what, to=to)


@effect_clause.register
def _duplicate(node: words.Duplicate, reading: Reading, who: Subject) -> str:
    template = Template("effect", "{who:copy} {link} ({chooser:may} choose new targets for the copy)")
    return reading.fill(template, who=who, link=node.what, chooser=reading.you)

"""The "for each" around a clause."""

from __future__ import annotations

from functools import partial, singledispatch

from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Fixed, Node, walk
from wowtcg.powers import amounts as words
from wowtcg.powers.amounts import Arithmetic, Operation, Stat
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Mood, Template
from wowtcg.text.rules.amounts import NOTED, Clause, aspects_text, counter_description, holders, plain_figure
from wowtcg.text.rules.events import cards_played, happening
from wowtcg.text.rules.notes import is_countable
from wowtcg.text.rules.reading import Reading, referent
from wowtcg.text.spans import resources
from wowtcg.text.type_lines import printed_cost


@singledispatch
def for_each(unit: Node, reading: Reading, clause: Clause) -> str:
    return reading.phrase("amount", "{clause} for each 1 of {amount}", clause=clause, amount=unit)


@for_each.register
def _for_each_card(unit: words.Count, reading: Reading, clause: Clause) -> str:
    if is_countable(unit.cards):
        card = referent(unit.cards, reading, parts.PER)
        return reading.phrase("amount", "{clause} for each {card}", clause=clause, card=card)
    return reading.phrase("amount", "{clause} for each of {cards}", clause=clause, cards=unit.cards)


@for_each.register
def _for_each_point(unit: words.StatOf, reading: Reading, clause: Clause) -> str:
    if unit.stat is Stat.DAMAGE and not unit.highest:
        return reading.phrase("amount", "{clause} for each damage on {cards}", clause=clause, cards=unit.cards)
    return for_each.dispatch(Node)(unit, reading, clause)


@for_each.register
def _for_each_counter(unit: words.Counters, reading: Reading, clause: Clause) -> str:
    counter = reading.noun(counter_description(reading, unit.name), parts.PER)
    template = Template("amount", "{clause} for each {counter} on {cards}")
    return reading.fill(template, clause=clause, counter=counter, cards=holders(reading, unit))


@for_each.register
def _for_each_noted(unit: words.NotedNumber, reading: Reading, clause: Clause) -> str:
    if unit is words.KEPT_NUMBER:
        return for_each.dispatch(Node)(unit, reading, clause)
    return reading.fill(NOTED[unit.name][1], clause=clause)


@for_each.register
def _for_each_time(unit: words.ThisTurn, reading: Reading, clause: Clause) -> str:
    if unit.total:
        return for_each.dispatch(Node)(unit, reading, clause)
    if (card := cards_played(reading, unit, parts.PER)) is not None:
        return reading.phrase("amount", "{clause} for each {card}", clause=clause, card=card)
    template = Template("amount", "{clause} for each time {event} this turn")
    return reading.fill(template, clause=clause, event=lambda: happening(reading, unit.occurrence, Mood.PAST))


@for_each.register
def _for_every(unit: Arithmetic, reading: Reading, clause: Clause) -> str:
    if unit.operation is Operation.OVER and isinstance(unit.right, Fixed):
        if isinstance(unit.left, words.Count) and is_countable(unit.left.cards):
            cards = referent(unit.left.cards, reading, reading.grammar.counted(parts.EVERY, unit.right.number))
            return reading.phrase("amount", "{clause} for every {cards}", clause=clause, cards=cards)
        if isinstance(unit.left, words.StatOf) and unit.left.stat is Stat.DAMAGE:
            template = Template("amount", "{clause} for every {number} damage on {cards}")
            return reading.fill(template, clause=clause, number=unit.right, cards=unit.left.cards)
        costs = [printed_cost(part) for part in walk(reading.source) if isinstance(part, Action)]
        if (paid := plain_figure(unit.left)) is not None and paid.text in costs:
            cost = resources(str(unit.right.number))
            return reading.phrase("amount", "{clause} for every {cost} paid", clause=clause, cost=cost)
        template = Template("amount", "{clause} for every {number} of {amount}")
        return reading.fill(template, clause=clause, number=unit.right, amount=unit.left)
    return for_each.dispatch(Node)(unit, reading, clause)


@for_each.register
def _for_each_different(unit: words.Different, reading: Reading, clause: Clause) -> str:
    aspect = partial(aspects_text, reading, unit, plural=False)
    cards = referent(unit.cards, reading, parts.COUNTED)
    template = Template("amount", "{clause} for each different {aspect} among {cards}")
    return reading.fill(template, clause=clause, aspect=aspect, cards=cards)

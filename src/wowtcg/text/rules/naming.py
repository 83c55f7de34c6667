"""Choices that are not of cards."""

from __future__ import annotations

from functools import partial
from typing import Final

from wowtcg.engine import terms
from wowtcg.powers import naming as words
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Figure, Template
from wowtcg.text.rules.figures import figure, with_figure
from wowtcg.text.rules.flow import THEN, effect, parts_of
from wowtcg.text.rules.heads import kind_words
from wowtcg.text.rules.reading import Reading, Subject, effect_clause, referent

WHOLE_LISTS: Final[dict[tuple[str, ...], Template]] = {
    tuple(terms.DAMAGE_NAMES.values()): Template("choice", "a damage type"),
    tuple(terms.CLASS_NAMES.values()): Template("choice", "a class"),
    terms.STANDARD_RACES: Template("choice", "a standard race"),
}


@effect_clause.register
def _choose_word(node: words.ChooseWord, reading: Reading, who: Subject) -> str:
    def choosing(count: Figure) -> str:
        listed = reading.grammar.series([reading.term(word) for word in node.words], parts.OR)
        choices = WHOLE_LISTS.get(node.words, listed)
        if count.number == 1:
            return reading.phrase("effect", "{who:choose} {cards}", who=who, cards=choices)
        return reading.phrase("effect", "{who:choose} {number} of {words}", who=who, number=count.text, words=listed)

    sequel = [partial(effect, reading, part, who) for part in (parts_of(node.then) if node.then else [])]
    return reading.conjoined([partial(with_figure, reading, node.count, choosing), *sequel], THEN)


@effect_clause.register
def _name_card(node: words.NameCard, reading: Reading, who: Subject) -> str:
    card = reading.noun(Description(kind_words(node.kinds), as_card=True), parts.A)
    return reading.phrase("effect", "{who:name} {card}", who=who, card=card)


@effect_clause.register
def _choose_ally_type(node: words.ChooseAllyType, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:choose} an ally type", who=who)


@effect_clause.register
def _name_among(node: words.NameAmong, reading: Reading, who: Subject) -> str:
    cards = referent(node.cards, reading, parts.A)
    if node.counters:
        return reading.phrase("effect", "{who:choose} a kind of counter on {cards}", who=who, cards=cards)
    return reading.phrase("effect", "{who:choose} the name of {cards}", who=who, cards=cards)


@effect_clause.register
def _choose_number(node: words.ChooseNumber, reading: Reading, who: Subject) -> str:
    most = figure(reading, node.most).text
    return reading.phrase("effect", "{who:choose} a number from 0 to {most}", who=who, most=most)

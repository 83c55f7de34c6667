"""Playing a card or completing a quest as part of an effect."""

from __future__ import annotations

from wowtcg.powers import playing as words
from wowtcg.text.grammar.parts import Form, Quality, Template
from wowtcg.text.rules.reading import Reading, Subject, effect_clause, quality
from wowtcg.text.rules.traits import signed


@effect_clause.register
def _play_now(node: words.PlayNow, reading: Reading, who: Subject) -> str:
    def cards() -> str:
        return reading.phrase("cards", "a copy of {card}", card=node.what) if node.as_copy else reading.text(node.what)

    free = Template("effect", "{who:play} {cards} at once without paying its cost")
    template = free if node.free else Template("effect", "{who:play} {cards} at once, paying its cost")
    text = reading.fill(template, who=who, cards=cards)
    if node.aimed_at is None:
        return text
    return reading.phrase("effect", "{playing}, targeting {cards}", playing=text, cards=node.aimed_at)


@effect_clause.register
def _complete_now(node: words.CompleteNow, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:complete} {quest} without paying its cost", who=who, quest=node.what)


@quality.register
def _able_to_target(node: words.AbleToTarget, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.BEING, reading.phrase("quality", "able to target {cards}", cards=node.cards), negated)

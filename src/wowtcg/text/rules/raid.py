"""The words that the cards of any raid may use. Each raid's own are in `wowtcg.text.raids`."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.tree.nodes import Effect
from wowtcg.raids.base import pile, words
from wowtcg.raids.base.words import Role
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Determiner, Form, Noun, Quality, Template
from wowtcg.text.rules.flow import in_one_sentence
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import (
    YOU,
    Bearer,
    Reading,
    Referent,
    Subject,
    condition,
    effect_clause,
    modifier,
    power,
    quality,
    referent,
    together,
)
from wowtcg.text.rules.references import each, named
from wowtcg.text.rules.traits import signed

ROLES: Final = {
    Role.BOSS: (Template("raid", "the Boss"), terms.HERO),
    Role.BOSS_PLAYER: (Template("raid", "the Boss player"), terms.PLAYER),
    Role.LEADER: (Template("raid", "the raid leader"), terms.PLAYER),
}
PINNED: Final = {
    topics.ATK: Template("raid", "{who:have} {number} ATK and can't gain more"),
    topics.CONTROLLER: Template("raid", "{who:can't} leave the Boss's party"),
}


@quality.register
def _raiding(node: words.Raiding, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.LABEL, reading.phrase("raid", "raiding"), negated)


@referent.register
def _holder(node: words.Holder, reading: Reading, determiner: Determiner) -> Referent:
    template, kinds = ROLES[node.role]
    return named(reading, node.role.value, Head(kinds), lambda: Noun(reading.fill(template)))


@together.register
def _one_per_party(node: words.OnePerParty, reading: Reading) -> Quality | None:
    return Quality(Form.BEING, reading.phrase("raid", "in different parties"))


@condition.register
def _in_place(node: words.InPlace, reading: Reading, negated: bool) -> str:
    place = reading.card_name(node.name)
    if negated:
        return reading.phrase("raid", "the raid is not in {place}", place=place)
    return reading.phrase("raid", "the raid is in {place}", place=place)


@effect_clause.register
def _roll_off(node: words.RollOff, reading: Reading, who: Subject) -> str:
    def outcome(raiders: Template, effect: Effect) -> str:
        raider = Referent(lambda: Noun(reading.fill(raiders), long=True), Head(terms.PLAYER))
        reading.earlier = []
        with reading.binding(YOU, raider):
            return in_one_sentence(reading, effect)()

    return reading.sentences(
        lambda: reading.phrase("raid", "each player rolls a die"),
        partial(outcome, Template("raid", "each raider who beats the Boss player's roll"), node.higher),
        partial(outcome, Template("raid", "each raider who falls short of it"), node.lower),
    )


def _copies(reading: Reading, name: str, count: int) -> str:
    if count == 1:
        return name
    return reading.phrase("raid", "{number} {name} tokens", number=reading.grammar.number_word(count), name=name)


@effect_clause.register
def _summon(node: pile.Summon, reading: Reading, who: Subject) -> str:
    tokens = _copies(reading, reading.card_name(node.name), node.count)
    if reading.you is not reading.reader:
        who = Subject(referent(words.Holder(Role.BOSS_PLAYER), reading, parts.A))
    return reading.phrase("effect", "{who:put} {cards} into play", who=who, cards=tokens)


@effect_clause.register
def _attach_mark(node: pile.AttachMark, reading: Reading, who: Subject) -> str:
    template = Template("effect", "{who:attach} {cards} to {host}")
    return reading.fill(template, who=who, cards=reading.card_name(node.name), host=each(reading, node.to))


@modifier.register
def _pinned(node: words.Pinned, reading: Reading, bearer: Bearer) -> str:
    return reading.fill(PINNED[node.topic], who=bearer.who, number=node.value)


@power.register
def _as_soon_as(node: words.AsSoonAs, reading: Reading) -> str:
    effect = in_one_sentence(reading, node.effect)
    text = reading.phrase("raid", "as soon as {condition}, {effect}", condition=node.condition, effect=effect)
    return reading.grammar.sentence(text)


@power.register
def _retinue(node: pile.Retinue, reading: Reading) -> str:
    tokens = [_copies(reading, reading.card_name(token), count) for token, count in Counter(node.entering).items()]
    if not tokens:
        return ""
    text = reading.phrase("raid", "enters play with {tokens}", tokens=reading.grammar.series(tokens, parts.AND))
    return reading.grammar.sentence(text)
